package gltf

import (
	"strconv"

	"instancinglab/internal/model"
)

const dracoExtension = "KHR_draco_mesh_compression"

// The modes that have faces.
const (
	triangleList  = 4
	triangleStrip = 5
	triangleFan   = 6
)

// primitive is triangles of one material. Every accessor but positions may be nil.
type primitive struct {
	entry                                    *value
	mode, triangles, material                int
	indices, positions, normals, uvs, colors *accessor
	// influences are pairs of joints and weights, four of each.
	influences [][2]*accessor
}

// primitivesOf leaves out points, lines and whatever else has no triangle.
func (r *reader) primitivesOf(mesh *value) []*primitive {
	primitives, opened := r.meshes[mesh.index]
	if !opened {
		for _, entry := range mesh.member("primitives").elements() {
			if p := r.openPrimitive(entry); p != nil {
				primitives = append(primitives, p)
			}
		}
		r.meshes[mesh.index] = primitives
	}
	return primitives
}

func (r *reader) openPrimitive(entry *value) *primitive {
	mode, attributes := entry.member("mode"), entry.member("attributes")
	p := &primitive{entry: entry, mode: mode.countOr(triangleList)}
	mode.require(p.mode <= triangleFan, model.BadValue)
	if p.mode < triangleList {
		return nil
	}
	if p.positions = r.accessorAt(attributes.member("POSITION"), 3, 3); p.positions == nil {
		return nil
	}
	if p.positions.dense.view == nil && entry.extension(dracoExtension).exists() {
		r.refuse(model.Compressed, "Draco")
	}
	corners := p.positions.count
	if p.indices = r.accessorAt(entry.member("indices"), 1, 1); p.indices != nil {
		corners = p.indices.count
	}
	if p.triangles = corners - 2; p.mode == triangleList {
		p.triangles = corners / 3
	}
	if p.triangles <= 0 {
		return nil
	}
	if p.positions.count > maxElements {
		r.refuse(model.TooManyTriangles, strconv.Itoa(model.MaxTriangles))
	}

	open := func(name string, least, most int) *accessor {
		index := attributes.member(name)
		opened := r.accessorAt(index, least, most)
		index.require(opened == nil || opened.count >= p.positions.count, model.OutOfBounds)
		return opened
	}
	p.material = r.materialAt(entry.member("material"))
	p.normals, p.colors = open("NORMAL", 3, 3), open("COLOR_0", 3, 4)
	if material := &r.materials[p.material]; material.image.entry != nil {
		p.uvs = open("TEXCOORD_"+strconv.Itoa(material.uvSet), 2, 2)
		material.hasUV = material.hasUV || p.uvs != nil
	}
	for _, set := range []string{"0", "1"} {
		if joints, weights := open("JOINTS_"+set, 4, 4), open("WEIGHTS_"+set, 4, 4); joints != nil && weights != nil {
			p.influences = append(p.influences, [2]*accessor{joints, weights})
		}
	}
	return p
}

// cornersOf gives a triangle's places in the list of indices, anticlockwise.
func (p *primitive) cornersOf(triangle int) [3]int {
	switch p.mode {
	case triangleStrip:
		return [3]int{triangle, triangle + 1 + triangle%2, triangle + 2 - triangle%2}
	case triangleFan:
		return [3]int{triangle + 1, triangle + 2, 0}
	}
	return [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
}

func (p *primitive) vertexAt(corner int) int {
	index := [1]float64{float64(corner)}
	p.indices.read(corner, index[:])
	if !(index[0] >= 0 && index[0] < float64(p.positions.count)) {
		p.entry.member("indices").refuse(model.OutOfBounds)
	}
	return int(index[0])
}
