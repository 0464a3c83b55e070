import { fight, talk, treasure, type Written } from './writing';

export const LAKE_ICE: Written[] = [
  {
    words:
      'Knocking, from underneath. It moves about, testing, and stops right below the heaviest of the party. Then the ice bursts upward. The fight is to drag someone in, and a hole six paces wide stays open after it.',
    scene: fight('a giant toad', 'a merrow', '1d2 + 3 merrow', 'a hydra', 'an aboleth and 2 chuuls'),
  },
  {
    words:
      'A boat’s crew climbs out of a fishing hole, one after another, glazed and creaking. They went down with a full catch and are still hauling: they carry a net between them, and mean to fill it.',
    time: 'night',
    scene: fight(
      '1d2 + 2 zombies',
      '1d2 + 2 ghouls',
      'a wight, a ghast and 1d2 + 2 ghouls',
      'a wraith and 1d2 + 3 ghasts',
      '3 wraiths and 1d2 + 3 ghasts',
    ),
  },
  {
    words:
      'A patched sail comes over the ice faster than a horse can run. The raiders ride a boat on iron runners, and throw hooks at the baggage as they pass. They need three rounds to come about, and one cut rope would spill them.',
    time: 'day',
    weather: 'fair',
    scene: fight(
      '1d3 + 3 bandits',
      'a bandit captain and 2 thugs',
      'a bandit captain, 2 veterans and 1d3 + 1 scouts',
      'a mage, 2 veterans and 1d3 + 1 scouts',
      '2 mages, 2 gladiators and 1d3 + 1 scouts',
    ),
  },
  {
    words:
      'Claws click on the ice, a long way off and coming straight on. These hunters live on fishermen, and know that people fall over out here. Anyone who dashes, or is hit hard, makes a DC 10 Acrobatics check or goes sprawling.',
    scene: fight(
      '3 wolves',
      '2 polar bears',
      '3 winter wolves',
      'a young white dragon and 2 winter wolves',
      'an adult white dragon',
    ),
  },
  {
    words:
      'A lamp swings in the distance, and a homely voice calls, “This way, it’s sound over here!” The lamp has no reflection. Between it and the party lies open water under a skin of snow, and the caller’s friends are waiting at the edge.',
    time: 'night',
    scene: fight(
      '2 shadows',
      'a will-o’-wisp and 2 shadows',
      'a green hag and 3 will-o’-wisps',
      'a night hag, 2 sea hags and 3 will-o’-wisps',
      '2 night hags, 2 water elementals and 3 will-o’-wisps',
    ),
  },
  {
    words:
      'The pressure ridge, a wall of blue slabs as high as a house, has parts that move. They shriek like skates, and sound out the weak ice by dancing on it. They would rather sink the party than fight it.',
    doing: 'moving',
    scene: fight(
      '2 ice mephits',
      '1d2 + 4 ice mephits',
      'a water elemental and 1d3 + 1 ice mephits',
      '2 water elementals and 1d3 + 2 ice mephits',
      '4 water elementals and 1d3 + 2 ice mephits',
    ),
  },
  {
    words:
      'The ice changes from white to black, and sings a falling note at each step. A bubble the size of a shield slides along underneath, keeping pace. Lying flat and spreading out gives advantage.',
    doing: 'moving',
    scene: { kind: 'thin-ice', dc: 12 },
  },
  {
    words:
      'A boom rolls from one shore to the other, and a crack runs straight through the middle of the party. It sighs, and opens a long stride wide. Black water slops over the edge, and the baggage begins to slide toward it.',
    scene: { kind: 'thin-ice', dc: 10 },
  },
  {
    words:
      'A boy comes crawling over the ice in clothes frozen as stiff as bark. His uncle’s sled went through ten minutes ago, and the uncle is still holding the edge, 120 paces back, by letting his sleeves freeze to it. Both need a fire, and there is nothing out here to burn.',
    once: true,
    scene: { kind: 'thin-ice', dc: 13 },
  },
  {
    words:
      'A line, pegged beside a hole, is thrumming like a bowstring. There is a stool, and a pipe still warm, and nobody. On the hook is a knucklehead trout as long as a man. There is a mitten in its mouth.',
    doing: 'moving',
    scene: { kind: 'kill', name: 'a knucklehead trout', pounds: 60, quality: 'fatty' },
  },
  {
    words:
      'Two crews from two towns come up, both shouting, and ask the party to judge. One cut the hole, the other hooked the fish, and it has been frozen to the ice between them since yesterday. The winners will share it. The losers will remember.',
    time: 'day',
    scene: talk('two quarrelling fishing crews'),
  },
  {
    words:
      'Under a forearm’s depth of clear ice a woman lies on her back with her eyes open, in a wedding dress two hundred years out of fashion. Her scrimshaw comb has floated up and frozen just beneath the surface. On the way back, she is somewhere else.',
    doing: 'moving',
    once: true,
    scene: treasure('Scrimshaw bridal comb', 60, 0.5),
  },
  {
    words:
      'A fishing boat stands frozen in, mast and all, with icicles for rigging. Her cabin is as good as a building, and an hour’s work breaks her into wood for 4d10 + 20 hours of fire. A slate on the door says “Back in spring. I have counted the planks.”',
    doing: 'moving',
    scene: talk('a boat frozen into the ice'),
  },
  {
    words:
      'The far shore vanishes, and the whole lake begins to ring like a tray of glasses. Hail is coming across the ice, skipping as it comes, and there is not so much as a bush to get under.',
    scene: { kind: 'hail', size: 'medium', rounds: 4 },
  },
  {
    words:
      'The snow turns to grey porridge: the lake has come up through a crack and spread beneath the drifts. It is only ankle deep, but it finds the bottom of every pack that touches it, and freezes there.',
    scene: { kind: 'survival-dice' },
  },
  {
    words:
      'An axebeak slides by on its breast, turning slowly, with its rider trotting after. It sees the party and tries to bow. It cannot get up until someone spreads a cloak for it to stand on, and then it wants to begin the greeting again.',
    doing: 'moving',
    scene: { kind: 'axebeak' },
  },
  {
    words:
      'Otters, 1d4 + 2 of them, pop up through a hole and lay out a spoon, a key and a human jawbone with a gold tooth. They wait. They trade for anything shiny, and afterward they slide off along the one line where the ice is sound.',
    scene: talk('otters with things to trade'),
  },
  {
    words:
      'An old woman skates up, tapping the ice with a pole and listening. Sunniva Reed has sounded this lake for fifty winters, and for a hot drink will say where it is rotten. Lately something has been tapping back, and she has begun to learn its alphabet.',
    once: true,
    scene: talk('an old woman who sounds the ice'),
  },
  {
    words:
      'Lights come on beneath the ice, one after another, in rows: streets, a square, a tower. A bell tolls, felt through the knees more than heard. One small light leaves a doorway and starts to climb. It all goes dark if anyone speaks.',
    time: 'night',
    weather: 'fair',
    scene: talk('lights beneath the ice'),
  },
  {
    words:
      'A fishing hut sails out of the storm with smoke streaming from its pipe, and grinds to a stop against a drift. The door opens. A halfling with a frying pan asks which town this is now. It holds four, if somebody stakes it down before the next gust.',
    weather: 'severe',
    scene: talk('a halfling in a runaway hut'),
  },
];
