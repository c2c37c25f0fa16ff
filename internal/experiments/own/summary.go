package own

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/experiments/own/mend"
	"instancinglab/internal/lab"
)

// mostRows keeps the list short. The scrubber still reaches every draw.
const mostRows = 200

// opened is what does not change with the selection.
type opened struct {
	// Topic is the one that the file was handed in under.
	Topic    string
	IsWebGL  bool
	Renderer string
	Frame    int
	// Examined is how many of the frame's Draws were.
	Draws, Examined int
	// Suggested is the draw to show while none is selected.
	Suggested int
	Findings  []finding
	// Gaps say what was not recorded or not examined.
	Gaps []lab.Note
	Rows []row
	// Unlisted is how many draws have no row.
	Unlisted int
}

type finding struct {
	Level diagnose.Level
	// Cause is the public name of its kind, and Code says which words it has.
	Cause, Code string
	Args        lab.Args `ts:"Record<string, string | number>"`
	// Follows is set for a consequence of the last finding before it that has it not set.
	Follows bool
	Draw    *int
	Draws   int
	At      string
	// Log is the driver's, and Quoted the line of the shader that it names.
	Log    string
	Quoted *mend.Block
	Mend   []mend.Block
}

// row is a draw with its repeats.
type row struct {
	Number, Repeats int
	Line, At        string
	Outcome         string `ts:"'fault' | 'doubt' | 'skipped' | 'partly' | 'sound'"`
}

func (k *kept) summary(topic string) *opened {
	c := k.capture
	o := &opened{Topic: topic, IsWebGL: c.IsWebGL, Renderer: c.Renderer, Frame: c.Number, Draws: len(c.Order), Suggested: k.suggested()}
	for _, found := range k.report.Found {
		o.Findings = append(o.Findings, k.findingOf(found))
	}
	k.listGaps(o)

	// If some must be left out, they are the sound ones.
	listed := slices.Clone(c.Draws)
	slices.SortStableFunc(listed, func(a, b *diagnose.Draw) int { return k.urgency(b) - k.urgency(a) })
	listed, o.Unlisted = listed[:min(len(listed), mostRows)], o.Draws
	slices.SortFunc(listed, func(a, b *diagnose.Draw) int { return a.Repeats[0].Number - b.Repeats[0].Number })
	for _, draw := range listed {
		o.Rows = append(o.Rows, row{draw.Repeats[0].Number, len(draw.Repeats), mend.AsMade(k.language(), draw, draw.DrawCall), draw.At, outcomes[k.urgency(draw)]})
		o.Unlisted -= len(draw.Repeats)
	}
	return o
}

var outcomes = []string{"sound", "partly", "skipped", "doubt", "fault"}

// urgency is a place in outcomes.
func (k *kept) urgency(draw *diagnose.Draw) (urgency int) {
	outcome := k.report.Outcomes[draw]
	for place, holds := range []bool{true, outcome.Partly != "", outcome.Skipped != "", outcome.HasDoubt && outcome.Skipped == "", outcome.HasFault} {
		if holds {
			urgency = place
		}
	}
	return urgency
}

// suggested is the draw of the first finding that has one, or else the one with the most instances.
func (k *kept) suggested() (number int) {
	for _, found := range k.report.Found {
		if found.Draw != nil {
			return found.Number
		}
	}
	most := 0
	for _, draw := range k.capture.Draws {
		if copies := draw.Instances * len(draw.Repeats); copies > most {
			most, number = copies, draw.Repeats[0].Number
		}
	}
	return number
}

func (k *kept) findingOf(found *diagnose.Found) finding {
	f := finding{
		Level: found.Level, Cause: found.Cause(), Code: found.Code, Args: found.Args, Follows: found.Follows != nil,
		Draws: found.Draws, At: found.At, Mend: mend.For(found, k.language()),
	}
	if found.Draw != nil {
		f.Draw = &found.Number
	}
	if found.Code == "compile" || found.Code == "link" {
		build := k.capture.Builds[found.Args["first"].(int)]
		f.Log, f.Quoted = strings.Trim(build.Log[:min(len(build.Log), 4096)], "\x00\r\n "), quote(build)
	}
	return f
}

// quote finds the line that a log names first. Drivers write line 12 as 0:12 or as 0(12).
func quote(build diagnose.Build) *mend.Block {
	_, rest, _ := strings.Cut(strings.ReplaceAll(build.Log, "0(", "0:"), "0:")
	number, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
	lines := strings.Split(strings.ReplaceAll(build.Source, "\r", ""), "\n")
	if number < 1 || number > len(lines) || build.Source == "" {
		return nil
	}
	return &mend.Block{Place: build.Stage, Line: number, Removed: lines[number-1 : number]}
}

func (k *kept) listGaps(o *opened) {
	c, draws := k.capture, map[string]int{}
	var codes []string
	for _, draw := range c.Draws {
		outcome := k.report.Outcomes[draw]
		if outcome.Skipped == "" {
			o.Examined += len(draw.Repeats)
		}
		if code := cmp.Or(outcome.Skipped, outcome.Partly); code != "" && (outcome.Skipped != "" || !outcome.HasFault) {
			if draws[code] == 0 {
				codes = append(codes, code)
			}
			draws[code] += len(draw.Repeats)
		}
	}
	for _, code := range codes {
		o.Gaps = append(o.Gaps, lab.Note{Code: code, Args: lab.Args{"draws": draws[code]}})
	}
	for _, gap := range []struct {
		holds bool
		code  string
	}{{c.LacksDraws, "lacksDraws"}, {c.IsEarlier, "isEarlier"}, {c.NeedsInclude, "needsInclude"}} {
		if gap.holds {
			o.Gaps = append(o.Gaps, lab.Note{Code: gap.code, Args: lab.Args{"draws": o.Draws, "frame": c.Number}})
		}
	}
}
