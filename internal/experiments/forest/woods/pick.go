package woods

import (
	"math"

	"instancinglab/scene"
)

// ray is a line of sight. Distances along it are in lengths of its direction.
type ray struct{ from, along vector }

// Pick gives the edit for a point of the picture, from -1 to 1 across and
// upward: to fell the tree there, or else to plant one on the ground there.
// Hills hide trees only if they are drawn.
func (s *Instances) Pick(kit *Kit, view *View, x, y float64, hillsHide bool) (edit Edit, found bool) {
	projection := projectionOf(view)
	sight, nearest := projection.through(x, y), float64(view.Camera.Far)
	if distance := sight.toGround(); distance < nearest {
		edit, found = sight.planting(distance), true
		if hillsHide {
			nearest = distance
		}
	}
	for species := range s.species {
		list := s.List(species)
		for slot := list.First; slot < list.End; slot++ {
			tree := &s.Trees[slot]
			if distance := sight.toTree(tree, kit, species, view.Stretch, nearest); distance < nearest {
				nearest, edit, found = distance, Edit{X: tree.Place[0], Z: tree.Place[2]}, true
			}
		}
	}
	return edit, found
}

// planting is the edit for the ground at a distance.
func (r *ray) planting(distance float64) Edit {
	// A tree planted at one's feet would fill the picture.
	at := r.from.plus(clamp(distance, 9, distance+9), r.along)
	return Edit{float32(at.x), float32(at.z), true}
}

// toGround takes steps too short to pass through a hill.
func (r *ray) toGround() (distance float64) {
	for distance < 30_000 {
		at := r.from.plus(distance, r.along)
		above := at.y - Ground(at.x, at.z)
		if above < 0.02 {
			return distance
		}
		distance += above / (1 + steepest)
	}
	return math.Inf(1)
}

// toTree is the distance to a tree's nearest triangle, or limit if that is less.
// A card of leaves counts whole, so a finger need not hit a leaf.
func (r *ray) toTree(tree *Tree, kit *Kit, species int, stretch Stretch, limit float64) float64 {
	// No tree reaches further than this from its foot.
	const reach = 40
	offset := r.from.plus(-1, widen(&tree.Place))
	closest := -offset.dot(r.along)
	if offset.dot(offset)-closest*closest > reach*reach || closest-reach > limit {
		return limit
	}
	across, upward := tree.scale(stretch)
	turn := heading(float64(tree.Shape[0])/255, 0)
	toMesh := func(v vector) vector {
		return vector{(v.x*turn.z - v.z*turn.x) / across, v.y / upward, (v.x*turn.x + v.z*turn.z) / across}
	}
	local, cylinder := ray{toMesh(offset), toMesh(r.along)}, kit.Cylinders[species]
	aside := local.from.plus(-float64(cylinder.Height)/2, vector{0, 1, 0}).cross(local.along.unit())
	if aside.dot(aside) > float64(cylinder.Radius*cylinder.Radius+cylinder.Height*cylinder.Height/4) {
		return limit
	}
	first, end := kit.Parts(species)
	for _, part := range kit.Model.Parts[first:end] {
		for index := part.First; index < part.First+part.Count; index += 3 {
			if distance := local.toTriangle(&kit.Model.Mesh, index); distance > 0 && distance < limit {
				limit = distance
			}
		}
	}
	return limit
}

// toTriangle is Möller and Trumbore's test. It is not above 0 for a miss.
func (r *ray) toTriangle(mesh *scene.Mesh, first int) float64 {
	corner := func(index int) vector {
		return widen((*[3]float32)(&mesh.Vertices[mesh.Indices[first+index]].Position))
	}
	origin := corner(0)
	one, other, offset := corner(1).plus(-1, origin), corner(2).plus(-1, origin), r.from.plus(-1, origin)
	p, q := r.along.cross(other), offset.cross(one)
	determinant := one.dot(p)
	if u, v := offset.dot(p)/determinant, r.along.dot(q)/determinant; u >= 0 && v >= 0 && u+v <= 1 {
		return other.dot(q) / determinant
	}
	return 0
}
