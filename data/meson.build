weights = []
foreach name : ['risk-4x4', 'risk-3x4', 'aim-512', 'aim-1024', 'aim-2048', 'aim-4096', 'aim-8192']
  weights += custom_target(
    input: name + '.bin',
    output: name.underscorify() + '.cpp',
    command: [embed, 'embedded_' + name.underscorify(), '@INPUT@'],
    capture: true,
  )
endforeach
weights_dep = declare_dependency(link_with: static_library('weights', weights, cpp_args: embed_arguments))

if not windows
  # In the form that ncurses reads from the variable TERMINFO.
  terminfo = custom_target(
    input: 'exact-colours.ti',
    output: 'exact-colours.txt',
    command: [find_program('tic'), '-x', '-I', '-q', '-0', '-Q2', '@INPUT@'],
    capture: true,
  )
  terminfo_source = custom_target(
    input: terminfo,
    output: 'exact_colours.cpp',
    command: [embed, 'embedded_terminfo', '@INPUT@'],
    capture: true,
  )
  terminfo_dep = declare_dependency(link_with: static_library('terminfo', terminfo_source, cpp_args: embed_arguments))
endif
