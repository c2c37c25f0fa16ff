package gltf

import "instancinglab/internal/model"

type node struct {
	entry            *value
	children         []int
	hasParent, shown bool
	world            matrix
}

// placement is a mesh where a node puts it.
type placement struct {
	entry      *value
	primitives []*primitive
	// morphs are those of each primitive.
	morphs [][]morph
	world  *matrix
	// skin is an index, or none.
	skin int
	// copies is 1 unless the node has instances, whose accessors may each be nil.
	copies                       int
	translation, rotation, scale *accessor
}

// readNodes finds every node's place in the world. It does not stop at the
// scene, because a joint may lie outside it.
func (r *reader) readNodes() {
	entries := r.root.member("nodes")
	r.nodes = make([]node, entries.length())
	r.job.Phase(0.1, len(r.nodes))
	for _, entry := range entries.elements() {
		n := &r.nodes[entry.index]
		n.entry, n.world = entry, localOf(entry)
		for _, child := range entry.member("children").elements() {
			index := child.below(len(r.nodes))
			if r.nodes[index].hasParent {
				entries.element(index).refuse(model.NodeCycle)
			}
			r.nodes[index].hasParent = true
			n.children = append(n.children, index)
		}
		r.job.Advance(1, 0)
	}

	// With one parent each, a node is in a cycle exactly if no root leads to it.
	reached, queue := make([]bool, len(r.nodes)), r.roots()
	for ; len(queue) > 0; queue = queue[1:] {
		parent := &r.nodes[queue[0]]
		reached[queue[0]] = true
		for _, child := range parent.children {
			r.nodes[child].world = parent.world.after(&r.nodes[child].world)
			queue = append(queue, child)
		}
		r.job.Advance(0, 5)
	}
	for index, isReached := range reached {
		r.nodes[index].entry.require(isReached, model.NodeCycle)
	}
}

func localOf(entry *value) matrix {
	if written := entry.member("matrix"); written.exists() {
		return matrixOf(written.numbersOr(make([]float64, 16)...))
	}
	return compose(
		entry.member("translation").numbersOr(0, 0, 0),
		entry.member("rotation").numbersOr(0, 0, 0, 1),
		entry.member("scale").numbersOr(1, 1, 1))
}

func (r *reader) roots() (roots []int) {
	for index := range r.nodes {
		if !r.nodes[index].hasParent {
			roots = append(roots, index)
		}
	}
	return roots
}

// sceneRoots are those of the default scene, or of the first, or else all.
func (r *reader) sceneRoots() (roots []int) {
	scenes, chosen := r.root.member("scenes"), r.root.member("scene")
	if scenes.length() == 0 {
		return r.roots()
	}
	scene := scenes.element(0)
	if chosen.exists() {
		scene = chosen.follow("scenes")
	}
	for _, root := range scene.member("nodes").elements() {
		roots = append(roots, root.below(len(r.nodes)))
	}
	return roots
}

// placements lists what the scene shows, and counts its triangles, so that too
// many are refused before any is made.
func (r *reader) placements() (all []*placement) {
	add := func(p *placement, mesh *value) {
		p.morphs = r.morphsOf(p, mesh)
		for _, primitive := range p.primitives {
			r.job.Check(r.AddTriangles(r.at, primitive.material, min(p.copies, model.MaxTriangles+1)*primitive.triangles))
			r.job.Advance(0, 1)
		}
		if len(p.primitives) > 0 {
			all = append(all, p)
		}
	}
	if len(r.nodes) == 0 {
		// A library of meshes.
		for _, mesh := range r.root.member("meshes").elements() {
			add(&placement{entry: mesh, primitives: r.primitivesOf(mesh), world: &identity, skin: none, copies: 1}, mesh)
		}
	}
	r.job.Phase(0.2, len(r.nodes))
	for queue := r.sceneRoots(); len(queue) > 0; queue = queue[1:] {
		if n := &r.nodes[queue[0]]; !n.shown {
			n.shown, queue = true, append(queue, n.children...)
			if index := n.entry.member("mesh"); index.exists() {
				mesh := index.follow("meshes")
				add(r.placementOf(n, mesh), mesh)
			}
		}
		r.job.Advance(1, 1)
	}
	return all
}

func (r *reader) placementOf(n *node, mesh *value) *placement {
	p := &placement{entry: n.entry, primitives: r.primitivesOf(mesh), world: &n.world, skin: none, copies: 1}
	if index := n.entry.member("skin"); index.exists() {
		skin := index.follow("skins")
		p.skin = skin.index
		r.inverseBindsOf(skin)
	}
	attributes := n.entry.extension("EXT_mesh_gpu_instancing").member("attributes")
	copies := none
	open := func(name string, width int) *accessor {
		index := attributes.member(name)
		opened := r.accessorAt(index, width, width)
		if opened != nil {
			index.require(copies == none || copies == opened.count, model.BadValue)
			index.require(opened.count > 0, model.BadValue)
			copies, p.copies = opened.count, opened.count
		}
		return opened
	}
	p.translation, p.rotation, p.scale = open("TRANSLATION", 3), open("ROTATION", 4), open("SCALE", 3)
	return p
}

// matrixOfCopy is where one of a placement's copies goes.
func (p *placement) matrixOfCopy(index int) matrix {
	translation, rotation, scale := [3]float64{}, [4]float64{3: 1}, [3]float64{1, 1, 1}
	p.translation.read(index, translation[:])
	p.rotation.read(index, rotation[:])
	p.scale.read(index, scale[:])
	return p.world.after(new(compose(translation[:], rotation[:], scale[:])))
}

func (r *reader) inverseBindsOf(skin *value) *accessor {
	return r.accessorAt(skin.member("inverseBindMatrices"), 16, 16)
}

// readSkins gives each joint the matrix that takes a vertex to where the nodes
// rest. That, and not the mesh's own node, says how a skinned model stands.
func (r *reader) readSkins(placements []*placement) {
	for _, p := range placements {
		if _, read := r.skins[p.skin]; read || p.skin == none {
			continue
		}
		skin := r.root.member("skins").element(p.skin)
		inverseBinds, joints := r.inverseBindsOf(skin), skin.member("joints")
		joints.require(joints.length() > 0, model.BadValue)
		for _, joint := range joints.elements() {
			joint.require(inverseBinds == nil || joint.index < inverseBinds.count, model.OutOfBounds)
			values := [16]float64{0: 1, 5: 1, 10: 1}
			inverseBinds.read(joint.index, values[:])
			world := &r.nodes[joint.below(len(r.nodes))].world
			r.skins[p.skin] = append(r.skins[p.skin], world.after(new(matrixOf(values[:]))))
		}
	}
}
