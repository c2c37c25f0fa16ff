package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
)

// stockedSlots is as in shaders/stock.wgsl, where a rock takes stockedBytes.
const stockedSlots, stockedBytes = 512, 20

// stock keeps the belt's first rocks on the GPU, which makes them itself.
type stock struct {
	buffer, pipeline, group *webgpu.Object
	// So many slots of each cell hold the rocks of ring.
	slots int
	ring  scene.Belt
}

func newStock(v *survivors) stock {
	buffer := v.gpu.CreateBuffer("stock", scene.Cells*stockedSlots*stockedBytes, webgpu.Storage)
	pipeline := v.gpu.CreateComputePipeline(v.module("make"))
	return stock{buffer: buffer, pipeline: pipeline, group: v.gpu.CreateBindGroup(pipeline, v.frame, bind("cells", v.cells), bind("stock", buffer))}
}

// refresh makes them if the frame needs others, or more.
func (s *stock) refresh(pass webgpu.Pass, frame *lab.Frame) {
	if slots := min(slotsOf(frame.Count), stockedSlots); slots > s.slots || belt.Of(frame) != s.ring {
		s.slots, s.ring = slots, belt.Of(frame)
		pass.SetPipeline(s.pipeline)
		pass.SetBindGroup(s.group)
		pass.DispatchWorkgroups(slots * scene.Cells / threadsPerGroup)
	}
}

// slotsOf is how many rocks the fullest cell has.
func slotsOf(count int) int { return (count + scene.Cells - 1) / scene.Cells }
