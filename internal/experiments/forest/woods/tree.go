package woods

import "math"

// Tree is one instance, in its buffer layout.
type Tree struct {
	// Place is the foot of the trunk.
	Place [3]float32
	// Shape is its turn, size and slenderness, and its layer of the texture
	// array. Each species has two layers, so that gives the species too.
	Shape [4]uint8
	// Color multiplies its leaves, with 128 for 1. The last byte is its daylight.
	Color [4]uint8
}

const (
	// TreeBytes is the size of a Tree.
	TreeBytes = 20
	// Species is how many meshes the Lab's own forest has.
	Species = 3
	// Layers is how many pictures of leaves they share.
	Layers = 2 * Species

	// The first trees stand far apart round a clearing, and the rest close together.
	clearing, gladeTrees, gladeArea, treeArea = 23, 44, 300, 52
	goldenTurn                                = 0.3819660112501051
)

// Radius holds a forest of so many trees. It grows outward, so that the
// first n trees are the same forest for any n.
func Radius(count int) float64 {
	return math.Sqrt(clearing*clearing + float64(treeArea*count+(gladeArea-treeArea)*min(count, gladeTrees))/math.Pi)
}

// Count is how many trees stand within a radius, or a few more.
func Count(radius float64) float64 { return 1.5 * math.Pi * radius * radius / treeArea }

// site is where a tree stands: on a sunflower's spiral, shaken until no rows show.
func site(seed uint32, index int) (x, z float32) {
	random := randomStream(uint64(seed)<<32 | uint64(index))
	toward, radius := heading(goldenTurn*(float64(index)+float64(seed%4096)*0.37), 0), Radius(index)
	// The edge of the forest wanders.
	radius *= 1 + 0.13*radius/(radius+100)*(wave(0.9*toward.x+0.2)*toward.z-0.6*math.Abs(wave(1.3*toward.z))-1)
	return float32(toward.x*radius + 6*random.next() - 3), float32(toward.z*radius + 6*random.next() - 3)
}

func randomAt(x, z float32) randomStream {
	return randomStream(math.Float32bits(x))<<32 | randomStream(math.Float32bits(z))
}

// layerAt makes groves of each species, and drifts of autumn across them.
func layerAt(x, z float32) uint8 {
	random, u, v := randomAt(x, z), float64(x), float64(z)
	grove := wave(u/310+0.3*wave(v/270)) + wave(v/390+0.3*wave(u/230)+0.82) + 3.4*random.next() - 1.7
	var layer uint8
	if grove > 0.95 {
		layer = 4
	} else if grove > -0.1 {
		layer = 2
	}
	if wave(u/470-v/350+0.2)+3*random.next()+0.2*float64(layer) > 2.9 {
		layer++
	}
	return layer
}

// treeAt is the tree that grows at a place.
func treeAt(x, z float32) Tree {
	random, y := ^randomAt(x, z), Ground(float64(x), float64(z))
	between := func(low, high float64) uint8 { return uint8(low + (high-low)*random.next()) }
	bright := 100 + 50*random.next()
	return Tree{
		Place: [3]float32{x, float32(y - 0.2), z},
		Shape: [4]uint8{between(0, 256), between(80, 256), between(0, 256), layerAt(x, z)},
		Color: [4]uint8{
			between(0.88*bright, 1.22*bright), between(0.94*bright, 1.06*bright), between(0.8*bright, 1.1*bright),
			uint8(255 * daylight(float64(x), y, float64(z))),
		},
	}
}

// Stretch is how much taller for their width trees are than their mesh: from the
// first number to the second, by their slenderness.
type Stretch [2]float32

// scale is a tree's across and upward, as in shaders/forest/tree.glsl.
func (t *Tree) scale(stretch Stretch) (across, upward float64) {
	size := 0.5 + 0.75*float64(t.Shape[1])/255
	taller := math.Sqrt(float64(stretch[0] + (stretch[1]-stretch[0])*float32(t.Shape[2])/255))
	return size / taller, size * taller
}
