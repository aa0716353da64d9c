import { findGlyphs } from '../../engine/grid.ts';
import type { LevelFormat } from '../../engine/level/sheet.ts';
import { boardOf, wayToAmulet } from './rules.ts';
import { WORDS } from './words.ts';

export const levels: LevelFormat = {
  legend: {
    '.': { en: 'floor', fr: 'sol' },
    '#': { en: 'wall', fr: 'mur' },
    '@': { en: 'player', fr: 'joueur' },
    '"': { en: 'amulet', fr: 'amulette' },
  },
  aliases: {},
  headers: {},
  most: { columns: 64, rows: 32 },
  check({ rows }, lang) {
    const say = WORDS[lang];
    const [amulet, second] = findGlyphs(rows, '"');
    if (!amulet) return { code: 'no-amulet', message: say.noAmulet };
    if (second) return { code: 'two-amulets', message: say.twoAmulets, cell: second };
    if (wayToAmulet(boardOf(rows))) return null;
    return { code: 'unreachable', message: say.walledIn, cell: amulet };
  },
  shipped: [
    {
      title: { en: 'The antechamber', fr: 'L’antichambre' },
      text: `
        #############
        #...#.......#
        #.@.#..###..#
        #...#..#"#..#
        #......#.#..#
        #...#.......#
        #############`,
    },
    {
      title: { en: 'Hall of pillars', fr: 'La salle aux piliers' },
      text: `
        #################
        #@..#.....#.....#
        #.#.#.#.#...#.#.#
        #.....#...#.#...#
        #.#.###.#.#.###.#
        #...#...#...#...#
        #.#...#.###.#.###
        #...#.#.......#"#
        #.#...#.#.#.#...#
        #################`,
    },
    {
      title: { en: 'The coil', fr: 'Le colimaçon' },
      text: `
        #################
        #@..............#
        #.#############.#
        #.#...........#.#
        #.#.#########...#
        #.#.#...."..#.#.#
        #.#.#.#######.#.#
        #.#.#.........#.#
        #.#.###########.#
        #...............#
        #################`,
    },
    {
      title: { en: 'So near', fr: 'Si près du but' },
      text: `
        #####################
        #.....#.......#.....#
        #.###.#.#####.#.###.#
        #.#.....#...#.....#.#
        #.#.#####.#.#####.#.#
        #...#....@#"..#...#.#
        ###.#.#######.#.###.#
        #...#...#...#.#.....#
        #.#####.#.#.#.#####.#
        #.........#.........#
        #####################`,
    },
    {
      title: { en: 'The catacombs', fr: 'Les catacombes' },
      text: `
        #########################
        #@..#.......#.....#.....#
        ###.#.###.#.#.###.#.###.#
        #...#...#.#...#.....#...#
        #.#####.#.#####.#####.###
        #.......#.....#.#...#...#
        #.###.#######.#.#.#.###.#
        #...#.#.....#.#...#.#...#
        ###.#.#.###.#.#####.#.#.#
        #...#...#...#.....#...#.#
        #.#######.#######.#####.#
        #.........#"............#
        #########################`,
    },
  ],
};
