package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
)

// cachedSlots is as in shaders/storage/cache.wgsl, where a rock takes cachedBytes.
const cachedSlots, cachedBytes = 540, 12

// cache keeps the belt's first rocks on the GPU, which makes them itself.
type cache struct {
	buffer, pipeline, group *webgpu.Object
	// So many slots of each cell hold the rocks of ring.
	slots int
	ring  scene.Belt
}

func newCache(v *survivors) cache {
	buffer := v.gpu.CreateBuffer("cache", scene.Cells*cachedSlots*cachedBytes, webgpu.Storage)
	pipeline := v.gpu.CreateComputePipeline(v.module("make"))
	return cache{buffer: buffer, pipeline: pipeline, group: v.gpu.CreateBindGroup(pipeline, v.frame, bind("cells", v.cells), bind("cache", buffer))}
}

// refresh makes them if the frame needs others, or more.
func (s *cache) refresh(pass webgpu.Pass, frame *lab.Frame) {
	if slots := min(slotsOf(frame.Count), cachedSlots); slots > s.slots || belt.Of(frame) != s.ring {
		s.slots, s.ring = slots, belt.Of(frame)
		pass.SetPipeline(s.pipeline)
		pass.SetBindGroup(s.group)
		pass.DispatchWorkgroups(slots * scene.Cells / threadsPerGroup)
	}
}

// slotsOf is how many rocks the fullest cell has.
func slotsOf(count int) int { return (count + scene.Cells - 1) / scene.Cells }
