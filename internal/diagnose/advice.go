package diagnose

import (
	"bytes"
	"slices"
	"strings"

	"instancinglab/internal/glstate"
)

// manyDraws is where a loop begins to be worth instancing, if only as an exercise.
const manyDraws = 8

// Varying are the uniforms that differ among a Draw's repeats.
func (d *Draw) Varying() (varying []Uniform) {
	for _, uniform := range d.Program.Uniforms {
		first := uniform.In(&d.Repeats[0])
		if slices.ContainsFunc(d.Repeats, func(repeat Repeat) bool { return !bytes.Equal(uniform.In(&repeat), first) }) {
			varying = append(varying, uniform)
		}
	}
	return varying
}

// adviseInstancing finds loops of draws that differ only in uniforms.
func (e *examiner) adviseInstancing() {
	for _, draw := range e.frame.Draws {
		if outcome := e.Outcomes[draw]; len(draw.Repeats) < manyDraws || draw.Instances != 1 || outcome.HasFault || outcome.Skipped != "" {
			continue
		}
		varying := draw.Varying()
		// An attribute cannot choose a texture.
		if len(varying) == 0 || slices.ContainsFunc(varying, func(uniform Uniform) bool { return uniform.Type == "" }) {
			continue
		}
		var names []string
		for _, uniform := range varying[:min(len(varying), glstate.Locations)] {
			names = append(names, uniform.Name)
		}
		finding := NewFinding("couldInstance", "input", strings.Join(names, "`, `"), "draws", len(draw.Repeats), "call", draw.Call)
		e.add(&Found{Finding: finding, Level: Advice, Draw: draw, Draws: len(draw.Repeats)})
	}
}

// adviseOnUploads finds a buffer that gets the same bytes, and no others, in each of the last three frames.
func (e *examiner) adviseOnUploads() {
	const frames = 3
	type history struct {
		Upload
		seen    [frames]bool
		changes bool
	}
	last, histories, labels := 0, map[string]*history{}, []string{}
	for _, upload := range e.frame.Uploads {
		last = max(last, upload.Frame)
	}
	for _, upload := range slices.Backward(e.frame.Uploads) {
		if last-upload.Frame >= frames {
			continue
		}
		if histories[upload.Buffer] == nil {
			histories[upload.Buffer], labels = &history{Upload: upload}, append(labels, upload.Buffer)
		}
		known := histories[upload.Buffer]
		known.seen[last-upload.Frame] = true
		known.changes = known.changes || upload.Digest != known.Digest
	}
	for _, label := range labels {
		if known := histories[label]; e.isRead[label] && !known.changes && known.seen == [frames]bool{true, true, true} {
			e.add(&Found{Finding: NewFinding("needlessUpload", "input", label, "bytes", known.Bytes), Level: Advice, At: known.At})
		}
	}
}
