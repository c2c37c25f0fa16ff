package forest

import (
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// batches are ranges of a buffer: the meshes of each species, and then the impostors.
type batches struct {
	buffer       webgl.Buffer
	first, trees [woods.Batches]int32
}

func (b *batches) meshes() int { return int(b.trees[0] + b.trees[1] + b.trees[2]) }

// A multi-draw has a set of three attributes for each species.
var treeLocations = [woods.Species]int{3, 6, 10}

// [show looks]
// With divisor 1, these three attributes advance once per tree.
func enableTrees(gl *webgl.Context, location, divisor int) {
	for attribute := range 3 {
		gl.EnableVertexAttribArray(location + attribute)
		gl.VertexAttribDivisor(location+attribute, divisor)
	}
}

// WebGL2 has no base instance, so the pointers move to a batch's first tree.
func pointAtTrees(gl *webgl.Context, location int, first int32) {
	offset := int(first) * woods.TreeBytes
	gl.VertexAttribPointer(location, 3, webgl.FLOAT, false, woods.TreeBytes, offset)
	gl.VertexAttribPointer(location+1, 4, webgl.UNSIGNED_BYTE, false, woods.TreeBytes, offset+12)
	gl.VertexAttribPointer(location+2, 4, webgl.UNSIGNED_BYTE, true, woods.TreeBytes, offset+16)
}

// [end]

func (f *forest) drawMeshes(gl *webgl.Context, drawn *batches, together bool, usePart func(render.Part)) {
	mesh := f.mesh
	gl.BindVertexArray(mesh.VertexArray)
	gl.BindBuffer(webgl.ARRAY_BUFFER, drawn.buffer)
	if together {
		// [show multidraw]
		// The species share one vertex buffer and one texture array, so one call can draw them all.
		var counts, offsets [woods.Species]int32
		for species, part := range mesh.Parts {
			pointAtTrees(gl, treeLocations[species], drawn.first[species])
			counts[species], offsets[species] = int32(part.Count), int32(part.Offset)
		}
		gl.MultiDrawElementsInstancedWEBGL(webgl.TRIANGLES, counts[:], mesh.IndexType, offsets[:], drawn.trees[:woods.Species])
		// [end]
		return
	}
	// [show looks normals species edit leaves]
	// An instanced draw has one mesh, so each species needs its own draw.
	for species := range f.kit.Cylinders {
		if trees := int(drawn.trees[species]); trees > 0 {
			pointAtTrees(gl, treeLocations[0], drawn.first[species])
			for _, part := range f.partsOf(species) {
				usePart(part)
				gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, mesh.IndexType, part.Offset, trees)
			}
		}
	}
	// [end]
}

// [show leaves]
// setEdges turns on, or off again, what smooths the edges of leaves.
func (f *forest) setEdges(gl *webgl.Context, on bool) {
	capability := webgl.SAMPLE_ALPHA_TO_COVERAGE
	if f.blends {
		// Instances are drawn in the buffer's order, and nothing sorts the leaves within one.
		capability = webgl.BLEND
		gl.BlendFunc(webgl.SRC_ALPHA, webgl.ONE_MINUS_SRC_ALPHA)
	}
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

// [end]

// [show edit]
// The buffer has room to spare, and only the count of the draw changes with it.
// Planting adds a tree at the end. Removing one moves the last tree into the gap.
func (f *forest) uploadTrees(gl *webgl.Context, first, end int) {
	gl.BindBuffer(webgl.ARRAY_BUFFER, f.lists)
	gl.BufferSubData(webgl.ARRAY_BUFFER, first*woods.TreeBytes, webgl.Bytes(f.instances.Trees[first:end]))
}

// [end]

// [show speed]
// Each cell in view is a range of the lists. The GPU copies those ranges together,
// so that culling takes no upload and no more draws.
func (f *forest) copyRuns(gl *webgl.Context, runs []woods.Run) {
	gl.BindBuffer(webgl.COPY_READ_BUFFER, f.lists)
	gl.BindBuffer(webgl.ARRAY_BUFFER, f.inView)
	offset := 0
	for _, run := range runs {
		size := int(run.End-run.First) * woods.TreeBytes
		gl.CopyBufferSubData(webgl.COPY_READ_BUFFER, webgl.ARRAY_BUFFER, int(run.First)*woods.TreeBytes, offset, size)
		offset += size
	}
}

// Every distant tree, of any species, is an instance of one square.
func (f *forest) drawCards(gl *webgl.Context, drawn *batches) {
	gl.BindVertexArray(f.quad)
	gl.BindBuffer(webgl.ARRAY_BUFFER, drawn.buffer)
	pointAtTrees(gl, treeLocations[0], drawn.first[woods.Cards])
	gl.DrawArraysInstanced(webgl.TRIANGLES, 0, render.QuadVertices, int(drawn.trees[woods.Cards]))
}

// A tree of a few pixels is a single vertex: no instancing needed.
func (f *forest) drawPoints(gl *webgl.Context, drawn *batches) {
	gl.BindVertexArray(f.dots)
	gl.DrawArrays(webgl.POINTS, int(drawn.first[woods.Points]), int(drawn.trees[woods.Points]))
}

// [end]
