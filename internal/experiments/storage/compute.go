package storage

import (
	"instancinglab/internal/experiments/millions/field"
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
	// Then a draw for each level. The CPU never learns its count in time, and need not.
	pass.SetPipeline(v.pipeline)
	for level := v.finest; level < field.Impostor; level++ {
		pass.SetBindGroup(v.groups[level])
		pass.DrawIndexedIndirect(v.draws, int(level)*drawBytes)
	}
	// [end]
}
