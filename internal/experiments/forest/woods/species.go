package woods

import (
	"math"

	"instancinglab/scene"
)

// Cylinder is the upright cylinder that holds a mesh.
type Cylinder struct{ Radius, Height float32 }

// Kit is what a forest is made of: the Lab's three species, which are the parts
// of one model, or the reader's model.
type Kit struct {
	Model *scene.Model
	// Cylinders has one for each species.
	Cylinders []Cylinder
}

// NewKit stands the reader's model on the ground at a tree's size or, given nil,
// grows the species.
func NewKit(own *scene.Model) *Kit {
	if own == nil {
		g := treeBuilder{model: &scene.Model{TwoSided: true}}
		g.fir()
		g.broadleaf(0.36, vector{4.1, 3.7, 7.4}, 15, 27, 1.15)
		g.broadleaf(0.17, vector{2.3, 4.7, 8.8}, 19, 20, 0.85)
		kit := &Kit{Model: g.model}
		for species := range Species {
			kit.Cylinders = append(kit.Cylinders, cylinderOf(g.model, g.model.Parts[species:species+1]))
		}
		return kit
	}
	model := *own
	model.Vertices = append([]scene.Vertex(nil), own.Vertices...)
	// A model comes centred on its box.
	half := cylinderOf(own, own.Parts)
	scale := 7 / max(half.Height, 1.3*half.Radius)
	for index := range model.Vertices {
		position := &model.Vertices[index].Position
		position[0], position[1], position[2] = scale*position[0], scale*(position[1]+half.Height)+0.2, scale*position[2]
	}
	return &Kit{&model, []Cylinder{cylinderOf(&model, model.Parts)}}
}

// Parts are the first of a species' parts of the model, and the one after its last.
func (k *Kit) Parts(species int) (first, end int) {
	if len(k.Cylinders) == 1 {
		return 0, len(k.Model.Parts)
	}
	return species, species + 1
}

// Outlines has, for each species, how far its mesh reaches to the right when seen
// from each of so many directions round it.
func (k *Kit) Outlines(directions int) []float32 {
	reaches := make([]float32, Species*directions)
	for at := range reaches {
		// A model stands for every species.
		if at >= len(k.Cylinders)*directions {
			reaches[at] = reaches[at-directions]
			continue
		}
		first, end := k.Parts(at / directions)
		right, reach := heading(float64(at%directions)/float64(directions)+0.25, 0), math.Inf(-1)
		for _, part := range k.Model.Parts[first:end] {
			for _, index := range k.Model.Indices[part.First:][:part.Count] {
				position := &k.Model.Vertices[index].Position
				reach = clamp(right.x*float64(position[0])+right.z*float64(position[2]), reach, math.Inf(1))
			}
		}
		reaches[at] = float32(reach)
	}
	return reaches
}

func cylinderOf(model *scene.Model, parts []scene.Part) (cylinder Cylinder) {
	for _, part := range parts {
		for _, index := range model.Indices[part.First:][:part.Count] {
			position := &model.Vertices[index].Position
			cylinder.Radius = max(cylinder.Radius, position[0]*position[0]+position[2]*position[2])
			cylinder.Height = max(cylinder.Height, position[1])
		}
	}
	cylinder.Radius = float32(math.Sqrt(float64(cylinder.Radius)))
	return cylinder
}

// treeBuilder builds trees from tapering limbs and cards of leaves. Each layer of the
// texture has bark on its left and leaves on its right, so a tree is one draw.
// A vertex's colour is its shade, and its alpha says that it is a leaf.
type treeBuilder struct {
	model *scene.Model
	randomStream
}

var upward = vector{0, 1, 0}

func (g *treeBuilder) vertex(position, normal vector, u, v, shade float64, leaf uint8) {
	model, grey := g.model, uint8(255*clamp(shade, 0.16, 1))
	model.Vertices = append(model.Vertices, scene.Vertex{
		Position: position.narrow(), Normal: normal.unit().narrow(), UV: [2]float32{float32(u), float32(v)},
	})
	model.Colors = append(model.Colors, [4]uint8{grey, grey, grey, leaf})
}

// join makes a quad of the last two pairs of vertices.
func (g *treeBuilder) join() {
	last := uint32(len(g.model.Vertices) - 1)
	g.model.Indices = append(g.model.Indices, last-3, last-1, last-2, last-2, last-1, last)
	g.model.Parts[len(g.model.Parts)-1].Count += 6
}

func (g *treeBuilder) begin() {
	g.model.Parts = append(g.model.Parts, scene.Part{First: len(g.model.Indices), Cutoff: 0.5})
}

// scatter is a random point of a cube.
func (g *treeBuilder) scatter() vector { return vector{2*g.next() - 1, 2*g.next() - 1, 2*g.next() - 1} }

func (g *treeBuilder) limb(from, to vector, thick, thin float64, sides int) {
	along := to.plus(-1, from)
	across := along.cross(vector{0.1, 0, 1}).unit()
	third := along.cross(across).unit()
	for side := range sides + 1 {
		round := heading(float64(side)/float64(sides), 0)
		normal, u := vector{}.plus(round.x, across).plus(round.z, third), 0.05+0.1*float64(side%2)
		g.vertex(from.plus(thick, normal), normal, u, 0.4*from.y, 1-from.y/9, 0)
		g.vertex(to.plus(thin, normal), normal, u, 0.4*to.y, 1-to.y/9, 0)
		if side > 0 {
			g.join()
		}
	}
}

// card is lit as the crown is where it hangs, not as the flat thing that it is.
func (g *treeBuilder) card(base, along, across vector, light func(at vector) (normal vector, shade float64)) {
	for corner := range 4 {
		side, end := float64(corner%2), float64(corner/2)
		at := base.plus(end, along).plus(2*side-1, across)
		normal, shade := light(at)
		g.vertex(at, normal, 0.26+0.73*side, 0.01+0.98*end, shade, 255)
	}
	g.join()
}

func (g *treeBuilder) fir() {
	const height, branches = 15.5, 244
	g.begin()
	g.limb(vector{}, vector{0, height + 0.3, 0}, 0.27, 0.02, 7)
	for branch := range branches {
		share := float64(branch) / branches
		// Whole tiers, with gaps between them, read better from afar than an even coat.
		tier := (math.Floor(share*15) + (0.55+0.45*share)*g.next()) / 15
		length := (0.22 + 3.7*(1-tier)) * (0.62 + 0.46*g.next())
		turns := goldenTurn * float64(branch)
		base := vector{0, 2.9 + (height-3.2)*tier, 0}
		along := vector{}.plus(length, heading(turns, 0.8*tier*tier*tier-0.5+0.25*g.next()))
		for next := -1.0; next < 2; next += 2 {
			across := vector{}.plus(0.18*length+0.05, heading(turns+0.25, 0.65*next))
			g.card(base, along, across, func(at vector) (vector, float64) {
				out := math.Sqrt(at.x*at.x+at.z*at.z) / length
				return heading(turns, 0.55).plus(0.5/length, vector{at.x, 0, at.z}), (0.15 + 0.9*out) * (0.5 + 0.6*tier)
			})
		}
	}
}

// broadleaf hangs clumps of cards round a crown, whose x is its radius, y its
// half height and z the height of its middle.
func (g *treeBuilder) broadleaf(trunk float64, crown vector, clumps, cards int, leaf float64) {
	g.begin()
	middle, fork := vector{0, crown.z, 0}, vector{0.15, 0.45 * crown.z, 0.1}
	g.limb(vector{}, fork.plus(0.2, upward), 1.25*trunk, 0.8*trunk, 8)
	g.limb(fork, middle.plus(0.7*crown.y, upward), 0.8*trunk, 0.04, 6)
	for clump := range clumps {
		rise := 0.95 - 1.65*float64(clump)/float64(clumps)
		out := crown.x * math.Sqrt(1-rise*rise) * (0.6 + 0.35*g.next())
		centre := middle.plus(out, heading(goldenTurn*float64(clump), 0)).plus(rise*crown.y, upward)
		g.limb(fork.plus(0.5*(centre.y-fork.y)-0.8, upward), centre, 0.36*trunk, 0.03, 5)
		for range cards {
			outward := g.scatter().unit()
			facing := outward.plus(0.9, g.scatter())
			across := facing.cross(g.scatter()).unit()
			along := facing.cross(across).unit()
			base := centre.plus(leaf*(0.3+0.95*g.next()), outward).plus(-0.8*leaf, along)
			g.card(base, vector{}.plus(1.6*leaf, along), vector{}.plus(0.8*leaf, across), func(at vector) (vector, float64) {
				inCrown, inClump := at.plus(-1, middle), at.plus(-1, centre).unit()
				inCrown = vector{inCrown.x / crown.x, inCrown.y / crown.y, inCrown.z / crown.x}
				return inCrown.plus(0.75, inClump).plus(0.2, upward), 0.12 + 0.5*inCrown.dot(inCrown) + 0.22*inCrown.y + 0.2*inClump.y
			})
		}
	}
}
