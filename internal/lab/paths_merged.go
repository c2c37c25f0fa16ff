package lab

import (
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// newMergedPath does without instancing too: it copies the mesh once for every
// rock, already turned and scaled, and draws many rocks as one mesh.
func newMergedPath(stage *pathStage) (*dataPath, error) {
	gl, model := stage.gl, stage.model
	// Only the materials go to the GPU as they are.
	materials := render.NewMesh(gl, "rock", &scene.Model{Parts: model.Parts, TwoSided: model.TwoSided})
	path, err := stage.newPath(materials, "merged", Input{})
	if err != nil {
		return nil, err
	}
	material, merged := path.material, newMergedRocks(gl, model)
	path.batch, path.most = merged.batch, merged.most
	path.limits = []Figure{counted("pathVertices", mergedVertices), inBytes("pathCap", mergedCapBytes)}
	path.prepare, path.memory = merged.prepare, merged.bytes
	path.inputs = func(rocks int) []Input {
		vertices := rocks * len(model.Vertices)
		place := Input{Name: "place", Type: "vec4", Via: ViaAttribute, Location: 3, Elements: vertices, Bytes: 16}
		return append(meshInputs(vertices), place)
	}
	if merged.batch == 1 {
		path.notes = []Note{{Code: "paths.unmergeable"}}
	}

	path.draw = func(frame *Frame) {
		count := min(frame.Count, merged.most)
		// [show]
		// Every frame: if anything moved, every vertex is baked and sent again.
		if frame.rocksOrbit() {
			for first := 0; first < count; {
				first = merged.bake(frame, first, count)
			}
		}
		// One plain draw for each batch. All batches share one index buffer.
		for number, part := range materials.Parts {
			material.UsePart(part)
			for first := 0; first < count; first += merged.batch {
				rocks := min(merged.batch, count-first)
				gl.BindVertexArray(merged.batches[first/merged.batch].array)
				gl.DrawElements(webgl.TRIANGLES, rocks*part.Count, merged.indexType, merged.partOffsets[number])
			}
		}
		// [end]
	}
	return path, nil
}

// bakeVertex is a vertex of the mesh as it stands in one rock. The position
// stays relative to the rock's centre, so that the size setting needs no baking.
func bakeVertex(vertex *scene.Vertex, m *matrix, scale float32) (baked bakedVertex) {
	// [show]
	// Baking: the CPU does for each vertex what the shader would have done.
	p, n := &vertex.Position, &vertex.Normal
	for row := range 3 {
		baked.position[row] = m[row]*p[0] + m[4+row]*p[1] + m[8+row]*p[2]
		baked.normal[row] = (m[row]*n[0] + m[4+row]*n[1] + m[8+row]*n[2]) / scale
	}
	baked.uv = vertex.UV
	baked.place = [4]float32{m[12], m[13], m[14], scale}
	// [end]
	return baked
}
