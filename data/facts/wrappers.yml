# What wrappers and wheels load, beyond what the generated tables know. Not generated.

# Names that wrappers report, in lower case, where the file is called otherwise or its name changes.
names:
  enchant: {apt: libenchant-2-2, dnf: enchant2, pacman: enchant, brew: enchant}
  magickwand: {apt: libmagickwand-dev, dnf: ImageMagick-devel, pacman: imagemagick, brew: imagemagick}
  icu: {apt: libicu-dev, dnf: libicu, apk: icu-libs, pacman: icu}
  osmesa: {apt: libosmesa6-dev}
  hidapi: {apt: libhidapi-dev, dnf: hidapi, pacman: hidapi, brew: hidapi}
  espeak: {apt: libespeak-dev}
  espeak-ng: {apt: espeak-ng, dnf: espeak-ng, pacman: espeak-ng, brew: espeak-ng}
  geos: {apt: libgeos-dev, dnf: geos, pacman: geos, brew: geos}
  ghostscript: {apt: ghostscript, dnf: ghostscript, pacman: ghostscript, brew: ghostscript}
  glfw3: {apt: libglfw3, dnf: glfw, pacman: glfw, brew: glfw}
  vlc: {apt: libvlc5 vlc-plugin-base}

# Packages that open several libraries through ctypes or cffi, and the JDK's own libraries. Each stops at the first that is missing.
loads:
  weasyprint: [libgobject-2.0.so.0, libpango-1.0.so.0, libpangoft2-1.0.so.0, libharfbuzz.so.0, libfontconfig.so.1]
  pangocffi: [libgobject-2.0.so.0, libpango-1.0.so.0]
  pyvips: [libgobject-2.0.so.0, libvips.so.42]
  libfontmanager.so: [libfreetype.so.6, libharfbuzz.so.0, libfontconfig.so.1]
  libawt_xawt.so: [libX11.so.6, libXext.so.6, libXi.so.6, libXrender.so.1, libXtst.so.6]
  pyglet: [libGL.so.1, libGLU.so.1, libfontconfig.so.1]

# The version of a typelib where the report gives none and there are several.
usual_typelibs: {Gtk: "3.0", Gdk: "3.0", GdkX11: "3.0", GtkSource: "4", WebKit2: "4.1"}

# For a report that names no release. Ubuntu 24.04 has two packages that provide `libasound2`, so apt refuses that name.
in_every_release: {libasound2: libasound2-dev}

# The wheels that put a library where the loader does not look: by its name, and by the number in its soname.
# NVIDIA's go under site-packages/nvidia. `any` is for a name without a number.
library_wheels:
  cudart: {11: [nvidia-cuda-runtime-cu11], 12: [nvidia-cuda-runtime-cu12], 13: [nvidia-cuda-runtime]}
  nvrtc: {11: [nvidia-cuda-nvrtc-cu11], 12: [nvidia-cuda-nvrtc-cu12], 13: [nvidia-cuda-nvrtc]}
  cupti: {11: [nvidia-cuda-cupti-cu11], 12: [nvidia-cuda-cupti-cu12], 13: [nvidia-cuda-cupti]}
  cublas: &cublas {11: [nvidia-cublas-cu11], 12: [nvidia-cublas-cu12], 13: [nvidia-cublas]}
  cublasLt: *cublas
  cudnn: {8: &cudnn [nvidia-cudnn-cu11, nvidia-cudnn-cu12], 9: *cudnn}
  cufft: {10: [nvidia-cufft-cu11], 11: [nvidia-cufft-cu12]}
  curand: {10: [nvidia-curand-cu11, nvidia-curand-cu12]}
  cusolver: {11: [nvidia-cusolver-cu11, nvidia-cusolver-cu12]}
  cusparse: {11: [nvidia-cusparse-cu11], 12: [nvidia-cusparse-cu12]}
  nccl: {2: [nvidia-nccl-cu11, nvidia-nccl-cu12]}
  nvJitLink: {12: [nvidia-nvjitlink-cu12], 13: [nvidia-nvjitlink]}
  nvjpeg: {11: [nvidia-nvjpeg-cu11], 12: [nvidia-nvjpeg-cu12]}
  cufile: {0: [nvidia-cufile-cu12]}
  nvToolsExt: {1: [nvidia-nvtx-cu11, nvidia-nvtx-cu12]}
  cutensor: {2: [cutensor-cu11, cutensor-cu12]}
  nvinfer: {8: [tensorrt-libs], 10: [tensorrt-cu11-libs, tensorrt-cu12-libs]}
  mkl: {2: [mkl]}
  iomp5: {any: [intel-openmp]}
  tbb: {12: [tbb]}
  tbbmalloc: {2: [tbb]}
  imf: &intel {any: [intel-cmplr-lib-rt]}
  svml: *intel
  intlc: {5: [intel-cmplr-lib-rt]}

# Libraries that people install from their maker, as ROCm in /opt/rocm. A distribution's older build does not mix with it.
# Each key is the fact that says so.
from_vendor:
  rocm-library: '(?i)^(-l|lib)?(hsakmt|hsa[-/]|amd_comgr|amdhip64|rccl|miopen|rocm(\b|_)|hip($|[-/_])|hiprtc|(hip|roc)(blas|fft|rand|solver|sparse|tracer|tx))'
