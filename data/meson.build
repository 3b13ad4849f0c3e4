weights = []
foreach size : ['4x4', '3x4']
  weights += custom_target(
    input: 'risk-@0@.bin'.format(size),
    output: 'risk_@0@.cpp'.format(size),
    command: [embed, 'embedded_risk_' + size, '@INPUT@'],
    capture: true,
  )
endforeach
weights_dep = declare_dependency(link_with: static_library('weights', weights, cpp_args: embed_arguments))
