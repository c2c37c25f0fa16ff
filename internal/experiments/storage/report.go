package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/millions/field"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
	"slices"
)

// detail is what the experiment's panel shows.
type detail struct {
	Counts field.Counts
	// Uses say who wrote and who read each buffer, as the frame's calls had it.
	Uses []webgpu.Use
}

func (s *stage) describe(frame *lab.Frame, counts field.Counts, figures ...lab.Figure) lab.Description {
	method := frame.Values.Text("method")
	// The uniforms go to every shader, the backdrop's too, and would only crowd the diagram.
	uses := slices.DeleteFunc(slices.Clone(s.gpu.Uses()), func(use webgpu.Use) bool { return use.Buffer == s.frame.Resource.Label })
	report := lab.Description{
		Copies: &counts.Submitted, Detail: detail{counts, uses}, Figures: figures, Notes: []lab.Note{{Code: "storage." + method}},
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
	counts := field.Counts{InBelt: frame.Count}
	counts.Add(s.finest, frame.Count)
	uniform := s.gpu.Limit("maxUniformBufferBindingSize") / render.MatrixBytes
	report := s.describe(frame, counts, lab.InBytes("storageRocks", frame.Count*render.MatrixBytes),
		lab.Counted("storageLimit", s.mostMatrices()), lab.Counted("uniformLimit", uniform))
	// They were written ahead of the frame.
	shown := report.Detail.(detail)
	shown.Uses = append([]webgpu.Use{{Buffer: s.rocks.Label, By: webgpu.ByCPU, Writes: true}}, shown.Uses...)
	report.Detail = shown
	if belt.Orbits(frame) {
		report.Notes = append(report.Notes, lab.Note{Code: "storage.still"})
	}
	return report
}

func (v *survivors) meshCounts(frame *lab.Frame) field.Counts {
	counts := field.Counts{InBelt: frame.Count}
	for level := v.finest; level < field.Impostor; level++ {
		counts.Add(level, int(v.counted[0].meshes[level].instances))
	}
	return counts
}

func (v *survivors) describeCompute(frame *lab.Frame) lab.Description {
	counts := v.meshCounts(frame)
	return v.describe(frame, counts, lab.Counted("storageCulled", frame.Count-counts.Submitted))
}

func (p *splatter) describe(frame *lab.Frame) lab.Description {
	counts, counted := p.meshCounts(frame), &p.counted[0]
	meshes := counts.Submitted
	counts.Add(field.Impostor, int(counted.pictures))
	counts.Add(field.Dust, int(counted.dust))
	report := p.stage.describe(frame, counts, lab.Counted("cellsDrawn", int(counted.cells)), lab.InBytes("storageSplats", p.splats.Size()))
	if missing := int(counted.stored) - meshes; missing > 0 {
		report.Notes = append(report.Notes, lab.Note{Code: "storage.overflow", Urgent: true, Args: lab.Args{"count": missing}})
	}
	return report
}
