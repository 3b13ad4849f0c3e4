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
