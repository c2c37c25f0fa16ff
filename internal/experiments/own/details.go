package own

import (
	"instancinglab/internal/diagnose"
	"instancinglab/internal/experiments/own/mend"
	"instancinglab/internal/glstate"
	"instancinglab/internal/inspect"
	"instancinglab/internal/listing"
)

// chosen is one draw, as the Vertex array panel and the byte strips show it.
type chosen struct {
	// Row is the number of the draw's first repeat.
	Row  int
	Draw *inspect.Draw
	// Steps are calls that would give the recorded state, and not the program's own.
	Steps []inspect.Step
	// Landed counts the instances of all its repeats, by place. Place is that of the selected one.
	Landed map[string]int
	Place  string
}

// details keeps what is the same for every selection within a draw, since scrubbing must not go through a million instances.
type details struct {
	draw             *diagnose.Draw
	landed           map[string]int
	canFetch         bool
	firstVertex, end int
}

func (d *details) measure(draw *diagnose.Draw) {
	*d = details{draw: draw, landed: map[string]int{}}
	for place, count := range draw.Landing().Counts {
		if count > 0 {
			d.landed[diagnose.Place(place).String()] = count
		}
	}
	if draw.Unrecorded != "" || draw.LacksBytes() || draw.Instances <= 0 || draw.Count <= 0 {
		return
	}
	if state, refusal := draw.VertexArray().Draw(draw.DrawCall, nil); refusal == nil {
		d.firstVertex, d.end = state.VertexRange()
		d.canFetch = d.end > d.firstVertex
	}
}

func (d *details) of(k *kept, c choice) *chosen {
	draw := c.draw
	if draw == nil {
		return nil
	}
	if d.draw != draw {
		d.measure(draw)
	}
	shown := &inspect.Draw{
		Index: c.Draw, Draws: len(k.capture.Order), Call: mend.AsMade(k.language(), draw, draw.DrawCall), VertexArray: draw.Array,
		IndexBuffer: draw.Indices.Name(), Instances: draw.Instances, Selected: c.isSelected,
		FirstVertex: d.firstVertex, LastVertex: max(d.end-1, 0),
	}
	var inputs glstate.Inputs
	if draw.Program != nil {
		shown.Program, inputs = draw.Program.Label, draw.Program.Inputs
	}
	var selection *inspect.Selection
	if d.canFetch {
		selection = &c.Selection
	}
	shown.Replay(draw.VertexArray(), inputs, selection)
	place := draw.Place(&draw.Repeats[c.repeat], c.Instance)
	return &chosen{draw.Repeats[0].Number, shown, stepsTo(k.language(), draw, shown), d.landed, place.String()}
}

// stepsTo sets a vertex array up from nothing, one location after another.
func stepsTo(language listing.Language, draw *diagnose.Draw, shown *inspect.Draw) (steps []inspect.Step) {
	writer, array := &mend.Writer{Language: language}, &glstate.VertexArray{}
	var bound *glstate.Buffer
	add := func(line mend.Line, at string) {
		if at != "" {
			line.Text += " // " + at
		}
		steps = append(steps, shown.After(inspect.Step{Line: line.Text, Kind: line.Kind, Location: line.Location}, array, bound))
	}
	writer.BindVertexArray(draw.Array)
	writer.BindIndices(draw.Indices)
	for _, line := range writer.Lines {
		if line.Kind == "indices" {
			array.Indices = draw.Indices
		}
		add(line, "")
	}
	for _, attribute := range draw.Attributes {
		writer.Lines = nil
		writer.Change(glstate.Pointer{}, attribute)
		pointer := &array.Pointers[attribute.Location]
		for _, line := range writer.Lines {
			at := ""
			switch line.Kind {
			case "buffer":
				bound = attribute.Buffer
			case "switch":
				pointer.Enabled, at = true, attribute.EnableAt
			case "format":
				pointer.Format = attribute.Format
			case "pointer", "binding":
				pointer.Buffer, pointer.Format, at = attribute.Buffer, attribute.Format, attribute.PointerAt
			case "divisor":
				pointer.Divisor, at = attribute.Divisor, attribute.DivisorAt
			}
			add(line, at)
		}
		// Its binding point may have had a divisor already.
		*pointer = attribute.Pointer
	}
	add(mend.Line{Text: shown.Call, Kind: "draw", Location: -1}, draw.At)
	return steps
}
