package diagnose

import "instancinglab/internal/glstate"

// checkBuffer finds a location that reads the wrong buffer, or an empty one.
func checkBuffer(source *glstate.Source, purpose Purpose) *Finding {
	switch label := source.Buffer.Label; {
	case purpose.MeshBuffer != "" && label == purpose.MeshBuffer:
		return NewFinding("meshBound", "found", label)
	case len(source.Data) == 0:
		return NewFinding("emptyBuffer", "found", label)
	}
	return nil
}

// Shortage says how many of a draw's instances have all their data and, if that is not
// all of them, which data runs out first.
func Shortage(draw *glstate.Draw) (instances int, shortage *Finding) {
	_, vertices := draw.VertexRange()
	return shortageOf(draw, vertices)
}

func shortageOf(draw *glstate.Draw, vertices int) (instances int, shortage *Finding) {
	instances = draw.Instances
	for location := range draw.Sources {
		source := &draw.Sources[location]
		if !source.Enabled {
			continue
		}
		if source.LacksBuffer() {
			return 0, NewFinding("unpointed", "first", location, "last", location)
		}
		held, wanted := source.Elements(), source.ElementsRead(vertices, draw.Instances)
		if held >= wanted || draw.Inputs.At(location) == nil {
			continue
		}
		instances = min(instances, held*source.Divisor)
		if shortage == nil {
			shortage = NewFinding("shortBuffer", "first", location, "buffer", source.Buffer.Label,
				"length", len(source.Data), "found", held, "wanted", wanted)
		}
	}
	return instances, shortage
}

// FirstAsInstance finds an instanced draw whose first argument, which counts vertices, is past the end of its mesh.
func FirstAsInstance(draw *glstate.Draw) *Finding {
	mesh := &draw.Sources[0]
	if draw.Instanced && draw.IndexType == 0 && mesh.Buffer != nil && mesh.Divisor == 0 && draw.First > 0 && draw.First+draw.Count > mesh.Elements() {
		return NewFinding("firstAsInstance", "found", draw.First, "vertices", mesh.Elements())
	}
	return nil
}

// Unread finds a buffer that was filled, and that no location of the draws reads.
func Unread(filled []*glstate.Buffer, draws []*glstate.Draw) *Finding {
	for _, buffer := range filled {
		isRead := false
		for _, draw := range draws {
			for location := range draw.Sources {
				isRead = isRead || draw.Sources[location].Buffer == buffer
			}
		}
		if !isRead {
			return NewFinding("unreadUpload", "found", buffer.Label)
		}
	}
	return nil
}

// checkShortage finds a draw that reads past the end of a buffer.
func (s *subject) checkShortage() {
	instances, finding := shortageOf(s.state, s.vertices)
	if finding == nil || finding.Code != "shortBuffer" || s.has("emptyBuffer") {
		return
	}
	location := finding.Args["first"].(int)
	source, input := &s.state.Sources[location], s.Program.Inputs.At(location)
	finding.Args["input"] = input.Name
	if source == s.mesh && source.Divisor == 0 && s.IndexType == 0 {
		finding.Code, finding.Args["count"] = "shortMesh", max(source.Elements()-s.First, 0)
		if s.Instanced && s.Instances == source.Elements() {
			finding.Code = "swappedCounts"
		}
		s.fault(finding, "")
		return
	}
	finding.Args["instances"] = instances - source.BaseInstance*source.Divisor
	s.fault(s.withUpload(finding, source), s.frame.FilledAt[source.Buffer.Label])
}

// withUpload adds to a finding the upload that would give a location all its elements.
func (s *subject) withUpload(finding *Finding, source *glstate.Source) *Finding {
	step := max(source.Step(), 1)
	finding.Args["buffer"], finding.Args["elements"], finding.Args["step"] = source.Buffer.Label, s.needed(source)+source.Offset/step, step
	return finding
}
