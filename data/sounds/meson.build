synthesize = find_program('synthesize.py')

sound_files = []
foreach name : ['gain', 'lose', 'mark', 'refuse', 'tap', 'win']
  sound_files += custom_target(output: name + '.pcm', command: [synthesize, '@OUTPUT@'])
endforeach
