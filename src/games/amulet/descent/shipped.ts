/** Easiest first. Their titles are `levels` in the words. */
export const SHIPPED: readonly string[] = [
  // A jackal never steps away from you, so a pocket holds it.
  `
  .......J.
  ...#.#...
  ...###...
  @.......>`,
  // Put the pit between you and the jackal.
  `
  @.......>
  ..^......
  ........J`,
  // Waiting is a move.
  `
  ###.#####
  #..N...##
  ###.#####
  @.......>`,
  // Draw the ram off the stairs.
  `
  R....#.
  >#.....
  .#..@..`,
  // A wall holds the echo while you move on.
  `
  .#.....
  .......
  >.&.@..`,
  // A filled pit is floor.
  `
  ..>.##@.
  ...#..^.
  ..J..#..`,
  // Walk away from the stairs to leave the jackal behind a wall.
  `
  ..##>J.
  .....#.
  ..##@..
  .#..#..
  .......`,
  // Have the jackal in the lane when the ram charges.
  `
  ...@.#..
  ..R..J#>
  ....##..
  #.#.....`,
  // One wait puts you in step with all three beams.
  `
  ......#@.
  N.....#..
  .>.ES....`,
  // Line the ram up with the pit.
  `
  ...^#...
  .@#.....
  ..##..>.
  .R..#...`,
  // The jackal stops a beam.
  `
  .@...#..
  .ES.....
  #.#..##.
  ....J..>`,
  // Steer the echo into the pit.
  `
  &.#....#
  @.#.....
  #.^....#
  ...#.>..`,
  // Only the ram can clear the watcher away.
  `
  ..#.>.#.
  ...#.N#.
  #...#.R.
  .#.##..#
  ....@...`,
  // One jackal blocks the other.
  `
  .J..#.##
  ....#...
  ...#.##.
  #.J#....
  >....@..`,
  // Park the echo in the jackal’s way.
  `
  .&......
  ...#.@..
  .#......
  ...####>
  ...#.J..`,
  // One ram crushes the other.
  `
  .#....R..
  .#...#...
  ..#..@#..
  #..R##>..
  #..#.....`,
  // Each pit needs a jackal of its own.
  `
  .....#...
  J#.....@^
  .#...#.##
  .....^#J.
  #.###...>`,
  // Walk the echo into the ram’s lane.
  `
  ..#..@.##
  .#..#.#..
  #..##W..>
  .R.###...
  .&.......`,
  // Snag some, and sink another.
  `
  J#...@....
  J.#.###.#.
  .J#...##..
  .#.#^#....
  ..>..#.###`,
  // All four kinds, and a pit to fill.
  `
  ###^..."...#
  .#..#.#.....
  .....###...^
  ..##.#..&.J.
  ...@..#NR...`,
];
