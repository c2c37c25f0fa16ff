package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// newMergedPath does without instancing too: it copies the mesh once for every
// rock, already rotated and scaled, and draws many rocks as one mesh.
func newMergedPath(stage *pathStage) (*dataPath, error) {
	gl, model := stage.gl, stage.model
	// Only the materials go to the GPU as they are.
	materials := &render.Mesh{Model: model, Parts: render.NewParts(gl, "rock", model, 0)}
	path, err := stage.newPath(materials, "merged")
	if err != nil {
		return nil, err
	}
	material, merged := path.material, newMergedRocks(gl, model)
	path.batch, path.most = merged.batch, merged.most
	path.limits = []lab.Figure{lab.Counted("pathVertices", mergedVertices), lab.InBytes("pathCap", mergedCapBytes)}
	path.prepare, path.memory = merged.prepare, merged.bytes
	if merged.batch == 1 {
		path.notes = []lab.Note{{Code: "paths.unmergeable"}}
	}

	path.draw = func(frame *lab.Frame) {
		count := min(frame.Count, merged.most)
		// [show]
		// Every frame: if anything moved, every vertex is transformed and sent again.
		if belt.Orbits(frame) {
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
func bakeVertex(vertex *scene.Vertex, m *render.Matrix, scale float32) (baked bakedVertex) {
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
