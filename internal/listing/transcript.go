package listing

import (
	"slices"
	"strconv"

	"instancinglab/webgl"
)

// LeastRepeats is how often a group of calls must come in a row to be written as a loop.
const LeastRepeats = 3

// Transcript is a few calls that an experiment made, kept to be shown as code.
type Transcript struct{ calls []Call }

// Record adds the calls that do makes.
func (t *Transcript) Record(gl *webgl.Context, do func()) {
	hooks, paused := gl.Hooks, false
	defer func() { gl.Hooks = hooks }()
	gl.Hooks.SkipsLoop = nil
	gl.Hooks.Watch = func(call *webgl.Call) {
		if hooks.Watch != nil {
			hooks.Watch(call)
		}
		if !paused {
			t.calls = append(t.calls, Call{})
			t.calls[len(t.calls)-1].Set(call)
		}
	}
	if hooks.Around != nil {
		// What an inspector adds round a draw is not the experiment's.
		gl.Hooks.Around = func(draw *webgl.Call, sent bool) {
			paused = true
			hooks.Around(draw, sent)
			paused = false
		}
	}
	do()
}

// Lines writes out the calls. Those that repeat with evenly stepping numbers, as a
// mat4's columns do, are written as the loop that would make them.
func (t *Transcript) Lines(language Language) (lines []string) {
	w := NewWriter(language)
	w.NamesArrays = true
	for rest := t.calls; len(rest) > 0; {
		length, rounds := loopAt(rest)
		if rounds == 1 {
			lines = append(lines, w.Line(&rest[0]))
		} else {
			limit := strconv.Itoa(rounds)
			lines = append(lines, w.pick("for (size_t i = 0; i < "+limit+"; i++) {", "for (let i = 0; i < "+limit+"; i++) {", "for i := range "+limit+" {"))
			for index := range length {
				lines = append(lines, "  "+w.Line(withFormulas(rest[index], &rest[length+index])))
			}
			lines = append(lines, "}")
		}
		rest = rest[length*rounds:]
	}
	return lines
}

// loopAt finds the shortest group at the start that comes LeastRepeats times or
// more, or else gives one round of one call.
func loopAt(calls []Call) (length, rounds int) {
	for length = 1; LeastRepeats*length <= len(calls); length++ {
		end := length
		for end < len(calls) && calls[end].continues(&calls[end%length], &calls[end%length+length], end/length) {
			end++
		}
		if end/length >= LeastRepeats {
			return length, end / length
		}
	}
	return 1, 1
}

// continues reports whether a call is what a loop would make in a round, given its first two.
func (call *Call) continues(first, second *Call, round int) bool {
	if _, carries := call.dataBytes(); carries || call.Name != first.Name || call.Name != second.Name || call.Result != first.Result {
		return false
	}
	for index, arg := range call.Args {
		expected := first.Args[index]
		if arg.Kind == webgl.ArgNumber {
			expected.Number += float64(round) * (second.Args[index].Number - expected.Number)
		}
		if arg.Number != expected.Number || arg.Object != expected.Object || arg.Text != expected.Text {
			return false
		}
	}
	return true
}

// withFormulas writes the numbers that change between two rounds in terms of i.
func withFormulas(first Call, second *Call) *Call {
	first.Args = slices.Clone(first.Args)
	for index := range first.Args {
		arg := &first.Args[index]
		step := second.Args[index].Number - arg.Number
		if step == 0 {
			continue
		}
		arg.Text = "i"
		if step != 1 {
			arg.Text = formatNumber(step) + " * i"
		}
		if arg.Number != 0 {
			arg.Text = formatNumber(arg.Number) + " + " + arg.Text
		}
	}
	return &first
}
