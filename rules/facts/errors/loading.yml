# Which copy is loaded.
two-copies-refused: {means: The library refuses to run beside another copy, line: 'Cannot mix incompatible Qt|OMP: Error #15'}
private-symbol-version: {means: The symbol is private to one build of its library, line: 'GLIBC_PRIVATE|Qt_\d_PRIVATE_API|version .Qt_\d'}
system-library-fails:
  means: A distribution's own library misses a symbol, so it has been given a stranger's copy of another
  any:
    - line: '(^|[ :])/(usr/)?lib(64|/\w+-linux-gnu\w*)?/lib(k5crypto|ssh|ldap|curl|krb5|p11-kit|gio-2|gobject-2|pango|cairo|fontconfig|harfbuzz)[\w.+-]*\.so[\d.]*: undefined symbol'
    - {line: '@+(LIBTIFF|UUID|LIBFFI\w*|NCURSES\w*|CURL_OPENSSL|LIBXML2|ZLIB|PNG1\d|LIBJPEG|HDF5\w*)_\d', fact: needed-by-shared-library and not indirect-library-warning}
    - line: 'sh: undefined symbol: rl_'
    - {toolchain: dyld, referrer: '^(ImageIO|CoreGraphics|libcups)', library: '(?i)^lib(jpeg|png|tiff|gif|iconv)'}
needed-by-system-library: {means: The file that fails is the distribution's, line: '(required by |lookup error: |Error: )/(usr/)?lib(64)?/', not: {line: '-packages/'}}
conda-copy-lacks-it:
  means: The copy that lacks it is in a conda environment
  line:
    - '(?i)(conda|forge|mamba|envs/)[^ :]*/lib[\w+.-]+\.so[\d.]*: version'
    - 'compiler_compat/ld|(conda|forge)[^ :]*/lib/lib[\w+.-]+\.so[\d.]*: undefined reference'
  not: {fact: glibc-version}
often-shadowed-dll:
  means: Many programs leave an older copy of that DLL on PATH
  kind: symbol-unresolved
  fact: windows
  any:
    - line: '(?i)libstdc\+\+|mingw|msys|Qt\d\w+\.dll|lib(eay|ssl|crypto)|ssleay|zlib1|system32|conda'
    - symbol: '__gxx_personality|^inflate|^_ZN?K?St'
  not: {fact: windows-system-dll}
distribution-library-asked: {means: The library that was asked is the distribution's, kind: symbol-lookup, library: '\.so\.\d', line: ' /(usr/)?lib'}
symbol-version-missing: {means: The library lacks a whole symbol version, kind: symbol-version}
incompatible-version: {means: The loader says that the library's version does not fit, line: 'Incompatible library version|not provided by package'}
symbol-has-version:
  means: The error names the symbol's version or library
  any:
    - line: ', version \w|Expected in: +(<[^>]*> +)?/'
    - {line: '\.so[\d.]*: undefined reference to \S+@'}
looked-up-in-process: {means: The symbol is looked up in the program itself, line: RTLD_DEFAULT}
unknown-selector: {means: An Objective-C method is missing, line: unrecognized selector}
published-wrapper: {means: A .NET wrapper looks the symbol up, kind: symbol-lookup, toolchain: dotnet, not: {fact: own-build}}
emscripten-export: {means: Emscripten says that the function is not exported, kind: [symbol-lookup, binding-missing], toolchain: wasm-ld}
jni-method: {means: The JVM finds no function for a native method, kind: native-method}
jni-setup-failed: {means: Native code did not find a Java class or member, line: '(?i)JNI_ERR returned from JNI_OnLoad|Can.t obtain (peer field ID|static \w+ method)'}
opencv-first-call: {means: The first native call of OpenCV fails, symbol: 'opencv[._]core[._]Mat[._]n_1?Mat'}

# Which library is missing.
distribution-library: {means: The library is one that distributions package, any: [{detail: {package: .}}, {fact: packages}], not: {kind: undefined-reference}}
desktop-library:
  means: The library is one that servers and container images often lack
  library:
    - '^lib(X[a-z0-9]+|X11[\w-]*|xcb[\w-]*|xkbcommon[\w-]*|SM|ICE|E?GL\w*|OpenGL|gtk-[\w.-]+|gdk[\w.-]+|atk[\w.-]+|gbm|drm)\.so\.\d'
    - '^lib(asound|pulse[\w-]*|cups|dbus-1|gomp|atomic|fuse|fontconfig|freetype|secret-1|usb-1\.0|aio|numa|sndfile|g(lib|object|thread)-2\.0)\.so\.\d'
    - '^lib(nss3|nspr4)\.so'
opened-by-short-name:
  means: A program asks the system for the library by a name without a version or a folder
  kind: library-not-found
  fact: linux and not versioned-library and not not-on-java-path and not glibc-development-name and not uses-unity and not frozen-python
  not: {detail: {path: /}}
loader-for-32-bit: {means: The missing file is glibc's loader for 32-bit x86, library: '^ld-linux\.so\.2$', fact: not on-alpine and not on-nix}
versioned-library: {means: The library's name holds a version, library: '\.so\.\d|\.\d+(\.\d+)*\.dylib$'}
short-lived-soname:
  means: That library changes its version number with most releases
  library:
    - '^lib((ssl|crypto)\.(so\.(1\.[01]|10|0\.9)|1\.[01])|ffi\.(so\.)?[67]|(tinfo|ncursesw?)\.so\.5|readline\.(so\.)?[67]|png1[25]|udev\.so\.0)'
    - '^lib(icu(uc|i18n|data)|boost_\w+|protobuf|mysqlclient|av(codec|format|util)|opencv_\w+|poppler|gdal|hdf5\w*)\.(so\.)?\d'
    - '^lib(webkit2gtk-4\.0|gfortran\.(so\.)?[34]|LLVM-\d)'
homebrew-library: {means: The library is Homebrew's, line: 'Library not loaded: .?(/usr/local/(opt|Cellar)|/opt/homebrew)/'}
development-name:
  means: The program opens a name that only a development package has
  library: '^(lib)?(dl|c|m|vulkan|GL|EGL|X11|cuda|nvidia-ml|OpenCL|udev|asound|sqlite3|pcap|ssl|crypto|z|usb-1\.0)\.so$|^libdl$'
  fact: not android and not on-nix and not other-libc-needed
glibc-development-name: {means: That name is not a library in glibc, library: '^(lib)?(dl|c|m)(\.so)?$', fact: development-name}
library-beside-its-host:
  means: That library comes with a program, in a folder of its own
  library: '^lib(python3[\d.]+m?\.so\.1|jvm\.so|R\.so|std-[0-9a-f]+\.so|mkl_\w+\.so)'
r-program-lacks-blas: {means: R misses its own BLAS as it starts, library: '^libR(blas|lapack)\.so$', fact: needed-by-program}
interpreter-library: {means: The missing library is one version of an interpreter, library: ['(?i)^python\d\d+\.dll', '^lib(ruby|perl)[.\d-]']}
python-library: {means: The missing library is one version of Python, library: '^libpython\d'}
extension-not-importable: {means: Python finds no extension file with its own tag, line: No module named, fact: extension-tag-shown}
addon-for-other-node: {means: The addon is for another Node.js, line: ['Node Sass could not find a binding', 'did not self-register']}
addon-not-installed:
  means: The Node.js package has no binary for this platform
  line:
    - '(?i)Could not locate the bindings file|No native build was found|(Cannot find|Failed to load) native binding'
    - '(?i)Cannot find module .*(\.node\b|-(linux|darwin|win32)-(x64|arm64))|Could not load the .\w+. module using'
wrapper-searched:
  means: A wrapper looked for a library that it does not include
  line:
    - '(?i)find_library|no library called|No native library|cannot load library|Could not open library|\w library not found'
    - '(?i)(unable to|could not|couldn.t|cannot|can.t|failed to) (find|locate) .{0,40}\blib'
not-in-jar-or-libdir: {means: The package should hold the library and does not, line: 'not found in resource path|could not access file .\$libdir'}
not-in-apk:
  means: Android finds no such library in the app
  fact: android
  line: 'couldn.t find "|findLibrary returned null|library "[^"/]+" not found|couldn.t find DSO'
  not: {fact: [android-private-library, other-libc-needed]}
android-private-library: {means: The library is private to Android, fact: android, library: '^lib(cutils|utils|binder|nativehelper|android_runtime|stagefright\w*|OpenCL)\.so'}
framework-in-rpath: {means: An app misses a framework that it should hold, line: '@rpath/(\S+\.framework/|libswift)', fact: not python-package and not signature-refused}
path-from-build:
  means: The recorded path is a relative one, or one of the build machine
  line: 'Library not loaded: .?(@(rpath|loader_path|executable_path)/[^ /]+\.(dylib|so)|/Users/|/(private/)?tmp/|\.{0,2}/?build/)'
not-on-java-path: {means: Java looked only on java.library.path, line: 'in java\.library\.path'}
managed-library: {means: A .NET or Dart program opens the library by name, any: [{toolchain: [dotnet, unity, dart]}, {line: 'DllNotFoundException|Failed to load dynamic library'}], not: {referrer: .}}
dependent-dll-missing: {means: The error says that a DLL which it needs is missing, line: '(?i)Can.t find dependent libraries|WinError 126.*Error loading|one or more of its dependencies could not'}
extension-was-found: {means: The interpreter found the extension and could not load it, any: [{line: DLL load failed}, {library: '\.(node|pyd)$'}], detail: {code: ^126$}}
loaded-without-path:
  means: An import or ctypes loads the DLL, and since Python 3.8 they do not search PATH
  line: 'DLL load failed([^:]|$)|Could not find module|\[WinError \d+\]'
opened-by-path: {means: The program opens the library by a path, detail: {path: '[/\\]'}}
may-be-a-dependency: {means: The error may be about a library that this one needs, any: [{fact: windows}, {line: or one of its dependencies}]}
dll-missing-at-start: {means: Windows names the DLL that the program misses, line: 'because \S+ (was not found|is missing)'}
vc-runtime-dll: {means: The DLL is part of the Visual C++ runtime, library: '(?i)^((vcruntime|msvcp|msvcr|vcomp|concrt)1\d\d(_\w+)?\.dll|api-ms-win-crt-)', not: {fact: debug-runtime-dll}}
debug-runtime-dll: {means: The DLL is part of Visual Studio's debug runtime, library: '(?i)^(ucrtbased|(vcruntime|msvc[pr]|vcomp|concrt)\d+(_\d)?d(_\w+)?)\.dll'}
mingw-runtime-dll: {means: The DLL is part of MinGW's runtime, library: '(?i)^(libgcc_s_\w+-1|libstdc\+\+-6|libwinpthread-1|libgomp-1|libgfortran-\d|libssp-0)\.dll'}

# Files that are no library.
file-too-short:
  means: The file is too short to be a library
  line: '(?i)too short|truncated|too small|beyond end|past (the )?end|extends beyond|file is empty|treating as linker script|unknown directive: version'
shared-library-in-static-link: {means: A static link is given a shared library, line: attempted static link of dynamic}
archive-lacks-index: {means: The static library has no index, line: archive has no index}
object-unreadable: {means: The linker cannot read an object file, kind: link-input-invalid, library: '\.o$'}
foreign-file-format: {means: The file is not in this system's format, line: '(?i)invalid ELF header|not a (valid )?mach-o|bad ELF magic|Exec format error|unknown file type'}
installed-package-file: {means: The file came with a package for Node.js or Python, line: '\.node\b|site-packages|/var/task|\.(dll|dylib)\b.*ELF'}
wrong-format: {means: The linker says that the file is in the wrong format, line: '(?i)wrong format|unknown machine'}
wrong-bitness:
  means: Windows says that the file is no valid program
  any:
    - line: '(?i)valid Win32|error:? 193|0xc000007b|BadImageFormat|-bit \.dll on a'
    - detail: {code: '(?i)^(193|0x0*c1|0xc000007b|0x8007000B)$'}
blocked-by-system: {means: The system does not let the process use the file, line: 'failed to map segment|Operation not permitted|cannot restore segment prot|static TLS|initial-exec TLS|not accessible for the namespace|text relocations'}
release-lacks-library:
  means: The reporter's release of their distribution has no package with that version of the library
  kind: library-not-found
  fact: distribution and distribution-library and versioned-library and not packages and not library-folder
kernel-module-fails: {means: A Linux kernel module misses a symbol, line: 'Unknown symbol (\S+ \(err |in module)'}
other-library-version:
  means: The symbol's version is that of some library other than the C or C++ runtime
  line: ', version \w'
  not: {line: ', version (GLIBC|CXXABI|GCC_|G?OMP_|GFORTRAN)'}
cargo-library-asked: {means: The library that was asked is in Cargo's build folder, kind: symbol-lookup, line: 'target[/\\](debug|release)[/\\]'}
