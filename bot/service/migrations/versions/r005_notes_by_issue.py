"""An index that finds one issue's notes."""

from alembic import op

revision = "005"
down_revision = "004"


def upgrade() -> None:
    op.create_index("facts_by_issue", "facts", ["repository_id", "issue"])
