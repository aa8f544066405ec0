# Words with more than one meaning in this shop. Common ones, such as charge, order and book,
# are built in.
gear:
  transmission:
    title: A bike's gears
    examples:
      - shift to a lower gear before the hill
      - the chain jumps in third gear
      - a bike with seven gears
    cues: [many gears, low gear, high gear, shift, chain, slip, hub]
  clothing:
    title: Clothing and equipment
    examples:
      - bring your own cycling gear
      - waterproof gear for the winter
      - a shop for outdoor gear
    cues: [rain gear, cycling gear, camping gear, wear, jacket]
flat:
  forms: [flats]
  puncture:
    title: A flat tyre
    examples:
      - I got a flat on the way to work
      - my back wheel is flat again
      - fixing a flat by the road
    cues: [flat tyre, flat tire, tyre is flat, tube, pump]
  empty:
    title: An empty battery
    examples:
      - the battery went flat halfway
      - my phone is nearly flat
      - the motor stops when the pack runs flat
    cues: [flat battery, battery is flat, battery * flat]
  level:
    title: Without hills
    examples:
      - the road along the canal is flat
      - an easy ride over flat country
      - is the track hilly or flat
    cues: [flat route, flat ground, hill, route]
