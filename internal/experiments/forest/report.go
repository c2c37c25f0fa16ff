package forest

import (
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
)

// summary is what the panel shows.
type summary struct {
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
	// Edits are those in force, and Resets those that can be undone.
	Edits, Resets int
	Last          outcome
	// Mark is where the last edit's tree is in this frame. It is empty if there is none in view.
	Mark woods.Box
	// Lines are the edits of every seed, for the page to keep and to hand to the next player.
	Lines string
}

func (f *forest) describe(frame *lab.Frame) lab.Description {
	drawn, view := &f.drawn, f.viewOf(frame)
	counted := summary{
		Standing: f.instances.Standing(), Meshes: drawn.meshes(), Impostors: int(drawn.trees[woods.Cards] + drawn.trees[woods.Points]),
		MultiDraw: f.multiDraw, Own: f.own, TreeBytes: woods.TreeBytes, MostEdits: woods.MostEdits,
		Stretch: view.Stretch, Edits: len(f.history.edits), Resets: len(f.history.discarded), Last: f.last, Lines: f.lines,
	}
	if f.last.edited() {
		counted.Mark = f.instances.BoxOf(f.kit, &view, f.land != nil, &f.last.tree)
	}
	if drawn.buffer == f.inView {
		counted.Tests = f.plan.Tests
	}
	for species := range f.kit.Cylinders {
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
	return lab.Description{Copies: new(panesOf(frame) * (counted.Meshes + counted.Impostors)), Code: f.generateCode(frame), Detail: counted}
}
