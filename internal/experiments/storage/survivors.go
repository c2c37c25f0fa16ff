package storage

import (
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// survivors are the rocks that a compute shader keeps as meshes, and the indirect
// draws that show them.
type survivors struct {
	*stage
	cells, draws, lists *webgpu.Object
	pipeline            *webgpu.Object
	// groups are the vertex shader's, for each level's list.
	groups [lod.Impostor]*webgpu.Object
	// arguments are a copy of each level's part of draws. Released Safari can hang the GPU
	// if the draws of one pass take their arguments from one buffer.
	arguments [lod.Impostor]*webgpu.Object
	// empty is what the counts start each frame as, and counted what the last finished frame made of them.
	empty, counted [1]counts
}

// counts is the struct Draws of shaders/storage/draws.wgsl.
type counts struct {
	meshes                        [lod.Impostor]drawArguments
	stored, cells, pictures, dust uint32
}

// cell is the struct Cell of shaders/storage/rocks.wgsl.
type cell struct {
	middle, half float32
	rank         uint32
}

func newSurvivors(s *stage) *survivors {
	cells := make([]cell, scene.Cells)
	unit := scene.Belt{Radius: 2, Spread: 1}
	for index := range cells {
		bounds := unit.CellBounds(index, &scene.Motion{})
		cells[index] = cell{bounds.Centre.Len() - unit.Radius, bounds.Half[2], uint32(scene.RockIndex(index, 0))}
	}
	v := &survivors{stage: s, pipeline: s.meshPipeline("listed"), empty: [1]counts{{meshes: s.meshes}}}
	v.cells = s.gpu.NewBuffer("cells", webgpu.Storage, webgl.Bytes(cells))
	v.draws = s.gpu.NewBuffer("draws", webgpu.Storage|webgpu.CopySrc, webgl.Bytes(v.empty[:]))
	for level := range v.arguments {
		v.arguments[level] = s.gpu.CreateBuffer(v.draws.Label, drawBytes, webgpu.Indirect|webgpu.CopyDst)
	}
	return v
}

// copyArguments comes between the compute pass and the render pass.
func (v *survivors) copyArguments() {
	for level := v.finest; level < lod.Impostor; level++ {
		v.encoder.CopyBufferToBuffer(v.draws, int(level)*drawBytes, v.arguments[level], 0, drawBytes)
	}
}

// reserve makes room for so many, and reports whether the buffers are new.
func (v *survivors) reserve(rocks int) bool {
	gpu := v.gpu
	grown, old := v.grow(rocks)
	if grown {
		gpu.Destroy(old)
		gpu.Destroy(v.lists)
		v.lists, v.uniforms.capacity = gpu.CreateBuffer("lists", len(v.groups)*4*v.capacity, webgpu.Storage), uint32(v.capacity)
		for level := range v.groups {
			list := webgpu.Binding{Name: "list", Resource: v.lists, Offset: level * 4 * v.capacity}
			v.groups[level] = gpu.CreateBindGroup(v.pipeline, bind("rocks", v.rocks), list, v.frame, v.image, v.sampler)
		}
	}
	return grown
}

// bindings are those of shaders/storage/survivors.wgsl.
func (v *survivors) bindings(more ...webgpu.Binding) []webgpu.Binding {
	return append(more, v.frame, bind("cells", v.cells), bind("draws", v.draws), bind("rocks", v.rocks), bind("lists", v.lists))
}

// finish ends the frame, and has its counts sent back.
func (v *survivors) finish() {
	v.pass.End()
	v.encoder.ReadBack(v.draws)
	v.gpu.WriteBuffer(v.draws, 0, webgl.Bytes(v.empty[:]))
	v.submit()
}

func (v *survivors) tally(readBack []byte) (total webgl.Counters) {
	copy(webgl.Bytes(v.counted[:]), readBack)
	for _, mesh := range v.counted[0].meshes {
		total.Instances += int(mesh.instances)
		total.Triangles += int(mesh.instances) * int(mesh.indices) / 3
	}
	total.Points = int(v.counted[0].pictures + v.counted[0].dust)
	return total
}
