package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// buildRead draws the belt of asteroids, with the matrices in a storage buffer.
func buildRead(s *stage) *lab.Drawing {
	gpu, pipeline := s.gpu, s.meshPipeline("direct")
	var group *webgpu.Object
	var ring scene.Belt
	filled, piece := 0, make([]render.Matrix, 4096)

	prepare := func(frame *lab.Frame, more func() bool) (float64, error) {
		if grown, old := s.grow(frame.Target); grown {
			if old != nil {
				encoder := gpu.CreateCommandEncoder()
				encoder.CopyBufferToBuffer(old, 0, s.rocks, 0, old.Size())
				gpu.Submit(encoder)
				gpu.Destroy(old)
			}
			// [show]
			// Once: bind the whole buffer to the shader's array "rocks". It is not a vertex
			// attribute.
			group = gpu.CreateBindGroup(pipeline, bind("rocks", s.rocks), s.frame, s.image, s.sampler)
			// [end]
		}
		if ring != belt.Of(frame) {
			ring, filled = belt.Of(frame), 0
		}
		for filled < frame.Count {
			matrices := piece[:min(len(piece), frame.Count-filled)]
			ring.Matrices(matrices, filled, &scene.Motion{})
			gpu.WriteBuffer(s.rocks, filled*render.MatrixBytes, webgl.Bytes(matrices))
			if filled += len(matrices); !more() {
				break
			}
		}
		return min(float64(filled)/float64(frame.Count), 1), nil
	}

	return &lab.Drawing{
		Prepare: prepare,
		Backdrop: func(frame *lab.Frame) {
			s.uniforms.set(frame)
			s.encoder = gpu.CreateCommandEncoder()
			s.beginDrawing(frame)
		},
		Draw: func(frame *lab.Frame) {
			pass := s.pass
			// [show]
			// Every frame: one draw.
			pass.SetPipeline(pipeline)
			pass.SetBindGroup(group)
			pass.DrawIndexed(len(s.model.Indices), frame.Count)
			// [end]
			pass.End()
			s.submit()
		},
		Describe: s.describeRead,
		Work:     s.workOfRead,
		Most:     s.mostMatrices(),
	}
}
