# What each compiler and system needs to read the same sources.

include(CheckCXXSymbolExists)

if(MSVC)
    add_compile_options(/utf-8 /bigobj /Zc:preprocessor)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
endif()
if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(LINUX)
    # The libraries also go into a module; see app/cli. Nothing replaces their functions, so they may be inlined.
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()

# Before version 20, libc++ has std::jthread and std::stop_token only with this flag.
check_cxx_symbol_exists(_LIBCPP_VERSION version SUDOKUCAM_HAS_LIBCXX)
if(SUDOKUCAM_HAS_LIBCXX)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
