package forest

import (
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
)

// tally is what the panel shows.
type tally struct {
	// Standing is how many trees there are, of which Meshes and Impostors were drawn in each pane.
	Standing, Meshes, Impostors int
	// MeshDraws are the calls that drew the meshes, and Tests the cells and trees that culling looked at.
	MeshDraws, Tests int
	// MultiDraw is "on", or why not.
	MultiDraw string `ts:"'on' | 'off' | 'missing' | 'inspected'"`
	// Own says that the mesh is the reader's, and CutOuts that it has any.
	Own, CutOuts bool
	// Layers are the pictures of leaves in use.
	Layers, TreeBytes, MostEdits int
	// Stretch is the least and the greatest of a tree's height for its width, against its mesh.
	Stretch [2]float32
	Edits   int
	Last    outcome
}

func (f *forest) describe(frame *lab.Frame) lab.Description {
	drawn := &f.drawn
	counted := tally{
		Standing: f.stand.Standing(), Meshes: drawn.meshes(), Impostors: int(drawn.trees[woods.Cards] + drawn.trees[woods.Points]),
		MultiDraw: f.multiDraw, Own: f.own, TreeBytes: woods.TreeBytes, MostEdits: woods.MostEdits,
		Stretch: f.viewOf(frame).Stretch, Edits: len(f.diary.edits), Last: f.last,
	}
	if drawn.buffer == f.inView {
		counted.Tests = f.plan.Tests
	}
	for species := range f.kit.Bodies {
		for _, part := range f.partsOf(species) {
			counted.CutOuts = counted.CutOuts || part.Cutoff > 0
			if drawn.trees[species] > 0 {
				counted.MeshDraws++
			}
		}
	}
	if !f.own {
		counted.Layers = woods.Species
		if frame.Values.On("layers") {
			counted.Layers = woods.Layers
		}
	}
	if f.drawsTogether() {
		counted.MeshDraws = min(counted.MeshDraws, 1)
	}
	return lab.Description{Copies: new(panesOf(frame) * (counted.Meshes + counted.Impostors)), Code: f.spell(frame), Detail: counted}
}
