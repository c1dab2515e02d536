# How a sentence says where a missing library is. Python patterns; the group is the place.

# The start of a sentence that is about the library without naming its file.
the_library: 'The (?:missing )?library (?:is|exists|ended|went) '
# "libgeo.so.2 is in /opt/geo/lib"
folder: '\b(?:is|exists|it|ended|went) (?:\w+ )?(?:in|into|at|under) `?((?:/|~/|\.\.?/)[\w./+-]*\w)'
# "It was installed as /opt/geo/lib/libgeo.so.2"
whole_path: '\b(?:is|as|at|in|to) `?([\w.~/+-]{1,200}/{file})(?![\w:]|\.\w)'
