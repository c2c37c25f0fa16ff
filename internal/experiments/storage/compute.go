package storage

import (
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
)

// threadsPerGroup is the @workgroup_size of the compute shaders.
const threadsPerGroup = 64

// buildCompute has the GPU make, move, cull and sort the rocks. Nothing is uploaded for them.
func buildCompute(s *stage) *lab.Drawing {
	gpu, kept := s.gpu, newSurvivors(s)
	cull := gpu.CreateComputePipeline(s.module("cull"))
	var group *webgpu.Object

	return &lab.Drawing{
		Prepare: func(frame *lab.Frame, _ func() bool) (float64, error) {
			if kept.reserve(frame.Target) {
				group = gpu.CreateBindGroup(cull, kept.bindings()...)
			}
			return 1, nil
		},
		// The compute pass has to come ahead of the one render pass, and makes no draw.
		Backdrop: func(frame *lab.Frame) {
			s.uniforms.set(frame)
			s.encoder = gpu.CreateCommandEncoder()
			// [show]
			// Every frame: one thread for each rock.
			pass := s.encoder.BeginComputePass()
			pass.SetPipeline(cull)
			pass.SetBindGroup(group)
			pass.DispatchWorkgroups(slotsOf(frame.Count) * scene.Cells / threadsPerGroup)
			pass.End()
			// [end]
			kept.copyArguments()
			s.beginDrawing(frame)
		},
		Draw: func(*lab.Frame) {
			kept.draw()
			kept.finish()
		},
		Tally:    kept.tally,
		Describe: kept.describeCompute,
		Work:     s.workOfCompute,
		Most:     s.mostMatrices(),
	}
}

func (v *survivors) draw() {
	pass := v.pass
	// [show]
	// Then draw once for each level of detail. Each draw reads its number of instances from a GPU
	// buffer, so the CPU does not need to know that number.
	pass.SetPipeline(v.pipeline)
	for level := v.finest; level < lod.Impostor; level++ {
		pass.SetBindGroup(v.groups[level])
		pass.DrawIndexedIndirect(v.arguments[level], 0)
	}
	// [end]
}
