package storage

import (
	"slices"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
)

// detail is what the experiment's panel shows.
type detail struct {
	Counts lod.Counts
	// Uses say who wrote and who read each buffer, as the method's calls had it.
	Uses []webgpu.Use
}

// uses go buffer by buffer, in the order in which shaders first read them. They reach
// back before the frame, since some buffers are filled only once.
func (s *stage) uses() (uses []webgpu.Use) {
	all := s.gpu.Uses()
	// The uniforms go to every shader, the backdrop's too, and would only crowd the diagram.
	listed := []string{s.frame.Resource.Label}
	for _, read := range all {
		if read.Writes || slices.Contains(listed, read.Buffer) {
			continue
		}
		listed = append(listed, read.Buffer)
		for _, use := range all {
			if use.Buffer == read.Buffer {
				uses = append(uses, use)
			}
		}
	}
	return uses
}

func (s *stage) describe(frame *lab.Frame, counts lod.Counts, figures ...lab.Figure) lab.Description {
	method := frame.Values.Text("method")
	report := lab.Description{
		Copies: &counts.Submitted, Detail: detail{counts, s.uses()}, Figures: figures, Notes: []lab.Note{{Code: "storage." + method}},
	}
	if most := s.mostMatrices(); method != "splat" && frame.Values.Int("count") > most {
		report.Notes = append(report.Notes, lab.Note{Code: "storage.capped", Urgent: true, Args: lab.Args{"count": most}})
	}
	if s.ownModelSet {
		report.Notes = append(report.Notes, lab.Note{Code: "ownRock"})
	}
	return report
}

func (s *stage) describeRead(frame *lab.Frame) lab.Description {
	counts := lod.Counts{InBelt: frame.Count}
	counts.Add(s.finest, frame.Count)
	uniform := s.gpu.Limit("maxUniformBufferBindingSize") / render.MatrixBytes
	report := s.describe(frame, counts, lab.InBytes("storageRocks", frame.Count*render.MatrixBytes),
		lab.Counted("storageLimit", s.mostMatrices()), lab.Counted("uniformLimit", uniform))
	if belt.Orbits(frame) {
		report.Notes = append(report.Notes, lab.Note{Code: "storage.still"})
	}
	return report
}

func (v *survivors) meshCounts(frame *lab.Frame) lod.Counts {
	counts := lod.Counts{InBelt: frame.Count}
	for level := v.finest; level < lod.Impostor; level++ {
		counts.Add(level, int(v.counted[0].meshes[level].instances))
	}
	return counts
}

func (v *survivors) describeCompute(frame *lab.Frame) lab.Description {
	counts := v.meshCounts(frame)
	report := v.describe(frame, counts, lab.Counted("storageCulled", frame.Count-counts.Submitted))
	report.Notes = append(report.Notes, lab.Note{Code: "storage.counted"})
	return report
}

func (p *splatter) describe(frame *lab.Frame) lab.Description {
	counts, counted := p.meshCounts(frame), &p.counted[0]
	meshes := counts.Submitted
	counts.Add(lod.Impostor, int(counted.pictures))
	counts.Add(lod.Dust, int(counted.dust))
	report := p.stage.describe(frame, counts, lab.Counted("cellsDrawn", int(counted.cells)), lab.InBytes("storageSplats", p.splats.Size()))
	if missing := int(counted.stored) - meshes; missing > 0 {
		report.Notes = append(report.Notes, lab.Note{Code: "storage.overflow", Urgent: true, Args: lab.Args{"count": missing}})
	}
	return report
}
