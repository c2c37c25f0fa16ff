// Package diagnose says what is wrong with a draw, from its state alone. It knows no
// experiment and no right answer. Each kind of fault has a file.
//
// Practice knows what each location is for, and asks Location. For a reader's own program,
// Examine first works that out from the state, and reports a fault only where one reading is left.
package diagnose

import "instancinglab/internal/glstate"

// Finding is one fault. The page has the words for each code.
type Finding struct {
	Code string
	Args map[string]any
}

// NewFinding takes its arguments as names and values in turn.
func NewFinding(code string, args ...any) *Finding {
	finding := &Finding{code, map[string]any{}}
	for ; len(args) > 1; args = args[2:] {
		finding.Args[args[0].(string)] = args[1]
	}
	return finding
}

// Purpose is what a location is for, which GL's state does not say.
type Purpose struct {
	PerInstance bool
	// Components is how many the data has.
	Components int
	// Floats is set if the buffer is known to hold floats, and Integer if the shader's input is an integer.
	Floats, Integer bool
	// Packed is set if the buffer is known to hold no more than those components for each element.
	Packed bool
	// MeshBuffer is the label of the mesh's buffer if the data belongs in another, or "".
	MeshBuffer string
}

// A check looks at one location for one kind of fault. It may rely on those before it in checks.
type check func(*glstate.Source, Purpose) *Finding

// checks have causes before their consequences.
var checks = []check{checkArray, checkBuffer, checkFormat, checkDivisor}

// Location gives the first fault of one location, or nil.
func Location(source *glstate.Source, purpose Purpose) *Finding {
	for _, check := range checks {
		if finding := check(source, purpose); finding != nil {
			return finding
		}
	}
	return nil
}

// Input gives the first fault among an input's columns, or nil. Neighbouring locations
// with the same fault are named together, from "first" to "last".
func Input(input *glstate.Variable, faultOf func(column int) *Finding) *Finding {
	var found *Finding
	for column := range input.Columns {
		finding := faultOf(column)
		switch {
		case found == nil && finding == nil:
			continue
		case found == nil:
			found = finding
			found.Args["input"], found.Args["first"] = input.Name, input.Location+column
		// Each column has an offset of its own, so one sentence cannot cover several.
		case finding == nil || finding.Code != found.Code || found.Code == "offset":
			return found
		}
		found.Args["last"] = input.Location + column
	}
	return found
}
