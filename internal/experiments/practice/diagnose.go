package practice

import (
	"slices"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// diagnose says how the state at the reader's draws differs from the goal's. It is
// asked only about an answer that is known to be wrong.
func diagnose(mine, goal []*machine.Draw) *script.Problem {
	for _, wanted := range goal {
		draw := counterpart(mine, wanted)
		if draw == nil {
			return script.NewProblem(0, "notDrawn", "array", wanted.Array.Label, "program", wanted.Program.Label)
		}
		if problem := diagnoseDraw(draw, wanted); problem != nil {
			problem.Args["array"] = draw.Array.Label
			return problem
		}
	}
	for _, draw := range mine {
		if draw.Shortage != nil {
			draw.Shortage.Args["array"] = draw.Array.Label
			return draw.Shortage
		}
	}
	return nil
}

// counterpart is the draw of the same mesh with the same program. Both runs made
// the task's objects in one order, so they have the same names.
func counterpart(draws []*machine.Draw, wanted *machine.Draw) *machine.Draw {
	for _, draw := range draws {
		positions := draw.Sources[0].Buffer
		sameMesh := draw.Array.Label == wanted.Array.Label || positions != nil && positions.Label == wanted.Sources[0].Buffer.Label
		if sameMesh && draw.Program.Label == wanted.Program.Label {
			return draw
		}
	}
	return nil
}

func diagnoseDraw(draw, wanted *machine.Draw) *script.Problem {
	for _, input := range wanted.Program.Shader.Inputs {
		if problem := diagnoseInput(draw, wanted, input); problem != nil {
			return problem
		}
	}
	switch {
	case wanted.Instanced && !draw.Instanced:
		return differs(draw.Line, "notInstanced", 1, wanted.Instances)
	case draw.IndexType == 0 && wanted.IndexType != 0:
		return differs(draw.Line, "notIndexed", 0, wanted.Count)
	case draw.IndexType != 0 && wanted.IndexType == 0:
		return differs(draw.Line, "indexed", draw.Count, wanted.Count)
	case draw.IndexType != wanted.IndexType:
		return differs(draw.Line, "indexType", draw.IndexType.String(), wanted.IndexType.String())
	case draw.Count != wanted.Count:
		return differs(draw.Line, "vertices", draw.Count, wanted.Count)
	case draw.First != wanted.First:
		return differs(draw.Line, "firstVertex", draw.First, wanted.First)
	case draw.Instances != wanted.Instances:
		return differs(draw.Line, "instances", draw.Instances, wanted.Instances)
	case draw.Shortage != nil:
		return draw.Shortage
	}
	for index, uniform := range draw.Program.Uniforms {
		for place, other := range wanted.Program.Uniforms {
			if other.Label == uniform.Label && !slices.Equal(draw.Uniforms[index], wanted.Uniforms[place]) {
				return differs(draw.Line, "uniform", uniform.Label, "")
			}
		}
	}
	return nil
}

//go:noinline
func differs(line int, code string, found, wanted any) *script.Problem {
	return script.NewProblem(line, code, "found", found, "wanted", wanted)
}

// inputFor finds an input of the goal's shader in the reader's, which may have given
// it another name or another location.
func inputFor(shader *script.Shader, wanted script.Variable) *script.Variable {
	var found *script.Variable
	for index := range shader.Inputs {
		input := &shader.Inputs[index]
		if input.Name == wanted.Name {
			return input
		}
		if input.Location == wanted.Location && found == nil || input.Columns > 1 && wanted.Columns > 1 {
			found = input
		}
	}
	return found
}

func diagnoseInput(draw, wanted *machine.Draw, goal script.Variable) *script.Problem {
	input := inputFor(draw.Program.Shader, goal)
	if input == nil || input.Columns != goal.Columns {
		if input == nil && wanted.Sources[goal.Location].Divisor > 0 {
			return script.NewProblem(0, "noInstanceData", "wanted", goal.Type)
		}
		return nil
	}
	// Neighbouring locations with one fault are named together.
	var found *script.Problem
	for column := range goal.Columns {
		problem := diagnoseSource(&draw.Sources[input.Location+column], &wanted.Sources[goal.Location+column], wanted)
		if found == nil && problem != nil {
			found = problem
			found.Args["input"], found.Args["first"] = input.Name, input.Location+column
		} else if found == nil {
			continue
		} else if problem == nil || problem.Code != found.Code || found.Code == "offset" {
			break
		}
		found.Args["last"] = input.Location + column
	}
	if found != nil || draw.Shortage != nil {
		return found
	}
	return diagnoseValues(draw, wanted, input, goal)
}

func diagnoseSource(source, wanted *machine.Source, draw *machine.Draw) *script.Problem {
	switch {
	case !source.Enabled:
		return differs(0, "disabled", 0, 0)
	case source.Buffer == nil:
		return differs(0, "unpointed", 0, 0)
	case source.Buffer.Label == draw.Sources[0].Buffer.Label && wanted.Buffer != draw.Sources[0].Buffer:
		return differs(0, "meshBound", source.Buffer.Label, wanted.Buffer.Label)
	case source.Buffer.Label == draw.Sources[0].Buffer.Label && string(source.Data) != string(wanted.Data):
		return differs(0, "overwritten", source.Buffer.Label, 0)
	case len(source.Data) == 0:
		return differs(0, "emptyBuffer", source.Buffer.Label, 0)
	case source.Type != webgl.FLOAT:
		return differs(0, "type", source.Type.String(), 0)
	case source.Size < wanted.Size:
		return differs(0, "size", source.Size, wanted.Size)
	case source.Divisor == 0 && wanted.Divisor > 0:
		return differs(0, "perVertex", 0, 0)
	case source.Divisor > 0 && wanted.Divisor == 0:
		return differs(0, "perInstance", source.Divisor, 0)
	case source.Divisor != wanted.Divisor:
		return differs(0, "divisor", source.Divisor, wanted.Divisor)
	}
	// A reader may lay the data out in another way, and the goal's numbers are then no guide.
	shared := min(len(source.Data), len(wanted.Data))
	switch {
	case source.Buffer.Label != wanted.Buffer.Label && string(source.Data[:shared]) != string(wanted.Data[:shared]):
	case source.Step() != wanted.Step():
		return differs(0, "stride", source.Step(), wanted.Step())
	case source.Offset != wanted.Offset:
		return differs(0, "offset", source.Offset, wanted.Offset)
	}
	return nil
}

// diagnoseValues looks at what an input that is rightly set up reads.
func diagnoseValues(draw, wanted *machine.Draw, input *script.Variable, goal script.Variable) *script.Problem {
	read := func(sources []machine.Source, instance int) (values [16]int64) {
		for column := range goal.Columns {
			for row, value := range sources[column].Fetch(wanted.Vertex(0), instance) {
				if row < goal.Size {
					values[4*column+row] = rounded(value)
				}
			}
		}
		return values
	}
	sources := draw.Sources[input.Location:]
	before := slices.Clone(sources[:goal.Columns])
	for column := range before {
		before[column].Data = before[column].Buffer.Began.Data
	}
	for instance := range min(draw.Instances, wanted.Instances) {
		found, right := read(sources, instance), read(wanted.Sources[goal.Location:], instance)
		if found == right {
			continue
		}
		var transposed [16]int64
		for index := range right {
			transposed[index] = right[index%4*4+index/4]
		}
		code := "values"
		if found == transposed {
			code = "transposed"
		} else if len(before[0].Data) > 0 && found == read(before, instance) {
			code = "stale"
		}
		return script.NewProblem(0, code, "input", input.Name, "index", instance, "buffer", sources[0].Buffer.Label)
	}
	return nil
}
