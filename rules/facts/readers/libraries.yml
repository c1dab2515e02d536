# The tables in data/facts/.
link-flags: {means: The flags for the libraries that define the missing symbols, value: true}
packages: {means: The system packages that supply what is missing, value: true}
rocm-library: {means: The library is part of AMD's ROCm}
