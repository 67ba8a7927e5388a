foreach name : ['course', 'levels', 'pilot', 'released', 'rules', 'switches', 'words']
  rule_tests += {'snake/' + name: files('test-@0@.c'.format(name), 'helpers.c')}
endforeach

rule_tests += {'snake/arena': files('test-arena.c', 'duels.c')}
benchmarks += {'snake/rivals': files('../../bench/snake-arena.c', 'duels.c')}
benchmarks += {'snake/drills': files('../../bench/snake-drills.c')}
