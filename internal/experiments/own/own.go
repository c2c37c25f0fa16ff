// Package own shows what is wrong with one frame of the reader's own program. Package capture reads the
// file, internal/diagnose judges it, and package mend writes the lines to change.
package own

import (
	"slices"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/experiments/own/capture"
	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
)

// Experiment plots where the instances of the chosen draw landed.
var Experiment = &lab.Experiment{
	ID:            "own",
	Group:         lab.Practising,
	Build:         build,
	OwnsSelection: true,
	Shapes:        []any{view{}},
}

// view is what the page shows.
type view struct {
	// Answers is the topic of the last file that was handed in. Refusal is nil if that was opened.
	Answers string
	Refusal *capture.Refusal
	// Opened and Chosen are nil until a file has been opened. Chosen stays so if it has no draw.
	Opened *opened
	Chosen *chosen
}

// kept is the last file that could be opened. It outlasts a visit to another step.
type kept struct {
	answers string
	refusal *capture.Refusal
	capture *capture.Capture
	report  diagnose.Report
	opened  *opened
}

// take reads a file that has been handed in. A text of "close" closes the one that is open.
func (k *kept) take(submission *lab.Submission) {
	if submission == nil || submission.Topic == "" {
		return
	}
	given := *submission
	// The page's copy of the file can then be freed.
	*submission = lab.Submission{}
	if given.Text == "close" {
		*k = kept{answers: given.Topic}
		return
	}
	read, refusal := capture.Read(given.Document)
	if k.answers, k.refusal = given.Topic, refusal; read != nil {
		k.capture, k.report = read, diagnose.Examine(&read.Frame, read.Bytes)
		k.opened = k.summary(given.Topic)
	}
}

func (k *kept) language() listing.Language {
	if k.capture.IsWebGL {
		return listing.WebGL
	}
	return listing.CPP
}

// choice is the selected run of the vertex shader, and the draw that it is in.
type choice struct {
	inspect.Selection
	draw *diagnose.Draw
	// repeat is its place among the draw's repeats.
	repeat     int
	isSelected bool
}

// choiceIn has no draw if the capture has none.
func (k *kept) choiceIn(values param.Values) (c choice) {
	if k.capture == nil || len(k.capture.Order) == 0 {
		return c
	}
	c.Draw = k.opened.Suggested
	if selection := lab.SelectionIn(values); selection != nil {
		c.Selection, c.isSelected = *selection, true
	}
	c.Draw = min(c.Draw, len(k.capture.Order)-1)
	c.draw = k.capture.Order[c.Draw]
	c.repeat, _ = slices.BinarySearchFunc(c.draw.Repeats, c.Draw, func(repeat diagnose.Repeat, number int) int { return repeat.Number - number })
	c.Instance = max(min(c.Instance, c.draw.Instances-1), 0)
	return c
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	kept := lab.Recall[kept](stage.Memory)
	kept.take(stage.Submission)
	plot, err := newPlot(stage.GL)
	if err != nil {
		return nil, err
	}
	var now choice
	var details details
	return &lab.Drawing{
		Prepare: func(frame *lab.Frame, _ func() bool) (float64, error) {
			now = kept.choiceIn(frame.Values)
			plot.load(now.draw)
			return 1, nil
		},
		Draw: func(frame *lab.Frame) { plot.draw(frame, now) },
		Describe: func(frame *lab.Frame) lab.Description {
			return lab.Description{Detail: view{kept.answers, kept.refusal, kept.opened, details.of(kept, kept.choiceIn(frame.Values))}}
		},
	}, nil
}
