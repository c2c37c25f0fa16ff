package practice

import (
	"cmp"
	"slices"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
)

// explain says how the state at the reader's draws differs from the goal's. It is
// asked only about an answer that is known to be wrong. The faults that can be named
// without a goal are package diagnose's.
func explain(mine, goal *machine.Machine) *script.Problem {
	for _, wanted := range goal.Draws {
		draw := counterpart(mine, wanted)
		if draw == nil {
			return script.NewProblem(0, "notDrawn", "array", wanted.Array.Label, "program", wanted.Program.Label)
		}
		if problem := explainDraw(mine, draw, wanted); problem != nil {
			problem.Args["array"] = draw.Array.Label
			return problem
		}
	}
	for _, draw := range mine.Draws {
		if draw.Shortage != nil {
			draw.Shortage.Args["array"] = draw.Array.Label
			return shortageOf(draw)
		}
	}
	return nil
}

// counterpart is the draw of the same mesh with the same program. Both runs made
// the task's objects in one order, so they have the same names. Failing that, it is a draw of a mesh of the reader's own.
func counterpart(mine *machine.Machine, wanted *machine.Draw) (own *machine.Draw) {
	for _, draw := range mine.Draws {
		positions := draw.Sources[0].Buffer
		switch {
		case draw.Program.Label != wanted.Program.Label:
		case draw.Array.Label == wanted.Array.Label || positions.Name() == wanted.Sources[0].Buffer.Label:
			return draw
		case own == nil && mine.IsOwn(positions):
			own = draw
		}
	}
	return own
}

// unsetIn finds a draw that reads floats which the reader's code never gave a value.
func unsetIn(draws []*machine.Draw) *script.Problem {
	for _, draw := range draws {
		for _, input := range draw.Inputs {
			for instance := range draw.Sent {
				for column := range input.Columns {
					values := draw.Sources[input.Location+column].Fetch(draw.Vertex(0), instance)
					if row := slices.IndexFunc(values[:input.Size], script.IsUnset); row >= 0 {
						return script.NewProblem(0, "unsetData", "input", input.Name, "index", instance, "found", column*input.Size+row)
					}
				}
			}
		}
	}
	return nil
}

const pointerBytes = 8

// shortageOf points at the draw, unless the cause is a pointer that was never set.
func shortageOf(draw *machine.Draw) *script.Problem {
	if draw.Shortage.Code == "unpointed" {
		return problemOf(0, draw.Shortage)
	}
	if draw.Shortage.Args["length"] == pointerBytes {
		return script.NewProblem(0, "pointerSize", "buffer", draw.Shortage.Args["buffer"], "length", pointerBytes)
	}
	return problemOf(draw.Line, draw.Shortage)
}

func problemOf(line int, finding *diagnose.Finding) *script.Problem {
	return &script.Problem{Code: finding.Code, Line: line, Args: finding.Args}
}

func explainDraw(mine *machine.Machine, draw, wanted *machine.Draw) *script.Problem {
	if finding := diagnose.Misplaced(&draw.Draw); finding != nil {
		return problemOf(0, finding)
	}
	for _, input := range wanted.Program.Shader.Inputs {
		if finding := explainInput(mine, draw, wanted, input); finding != nil {
			return problemOf(0, behind(mine, finding))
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
		return shortageOf(draw)
	}
	for index, uniform := range draw.Program.Uniforms {
		for place, other := range wanted.Program.Uniforms {
			switch {
			case other.Label != uniform.Label:
			case other.TypeName != uniform.TypeName:
				return differs(0, "uniformDeclared", uniform.Label, other.TypeName)
			case !slices.Equal(draw.Uniforms[index], wanted.Uniforms[place]):
				return differs(draw.Line, "uniform", uniform.Label, "")
			}
		}
	}
	return nil
}

// behind gives the cause of old or missing data, if that is an upload to a buffer that nothing reads.
func behind(mine *machine.Machine, finding *diagnose.Finding) *diagnose.Finding {
	var draws []*glstate.Draw
	for _, draw := range mine.Draws {
		draws = append(draws, &draw.Draw)
	}
	unread := diagnose.Unread(mine.Filled, draws)
	if unread == nil || finding.Code != "stale" && finding.Code != "emptyBuffer" {
		return finding
	}
	unread.Args["input"], unread.Args["buffer"] = finding.Args["input"], cmp.Or(finding.Args["buffer"], finding.Args["found"])
	return unread
}

func differs(line int, code string, found, wanted any) *script.Problem {
	return script.NewProblem(line, code, "found", found, "wanted", wanted)
}

// inputFor finds an input of the goal's shader in the reader's, which may have given
// it another name or another location.
func inputFor(shader *script.Shader, wanted glstate.Variable) *glstate.Variable {
	var found *glstate.Variable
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

func explainInput(mine *machine.Machine, draw, wanted *machine.Draw, goal glstate.Variable) *diagnose.Finding {
	input := inputFor(draw.Program.Shader, goal)
	switch isPerInstance := wanted.Sources[goal.Location].Divisor > 0; {
	case input != nil && input.Columns == goal.Columns:
	case !isPerInstance:
		return nil
	case !slices.ContainsFunc(draw.Program.Shader.Inputs, func(own glstate.Variable) bool { return !isOfMesh(own, wanted) }):
		return diagnose.NewFinding("noInstanceData", "wanted", goal.Type)
	default:
		return explainOwnInputs(mine, draw, wanted)
	}
	found := diagnose.Input(input, func(column int) *diagnose.Finding {
		return explainSource(mine, &draw.Sources[input.Location+column], &wanted.Sources[goal.Location+column], wanted.Sources[0].Buffer)
	})
	if found != nil || draw.Shortage != nil {
		return found
	}
	return explainValues(mine, draw, wanted, input, goal)
}

// isOfMesh reports whether an input of the reader's shader is one that the goal reads for each vertex.
func isOfMesh(input glstate.Variable, wanted *machine.Draw) bool {
	source := wanted.Sources[input.Location]
	return source.Enabled && source.Divisor == 0
}

// explainOwnInputs is for a shader that takes its instances in a form of its own, such as a matrix in four vectors.
func explainOwnInputs(mine *machine.Machine, draw, wanted *machine.Draw) *diagnose.Finding {
	for _, input := range draw.Program.Shader.Inputs {
		if isOfMesh(input, wanted) || draw.Program.Shader.Mentions(input.Name) == 1 {
			continue
		}
		finding := diagnose.Input(&input, func(column int) *diagnose.Finding {
			source, purpose := &draw.Sources[input.Location+column], diagnose.Purpose{PerInstance: true, Floats: true}
			if purpose.Components = source.Size; !mine.IsOwn(source.Buffer) {
				purpose.MeshBuffer = wanted.Sources[0].Buffer.Label
			}
			return diagnose.Location(source, purpose)
		})
		if finding != nil {
			return finding
		}
	}
	return nil
}

// explainSource compares one location with the goal's, whose mesh is in the given buffer.
func explainSource(mine *machine.Machine, source, wanted *glstate.Source, mesh *glstate.Buffer) *diagnose.Finding {
	purpose := diagnose.Purpose{PerInstance: wanted.Divisor > 0, Components: wanted.Size, Floats: true}
	shared := min(len(source.Data), len(wanted.Data))
	// A reader may lay the data out in another way, and the goal's numbers are then no guide.
	isLaidAlike := !mine.IsOwn(source.Buffer) && source.Buffer.Name() == wanted.Buffer.Label || string(source.Data[:shared]) == string(wanted.Data[:shared])
	purpose.Packed = isLaidAlike && wanted.Step() == wanted.Bytes() && len(source.Data) <= len(wanted.Data)
	switch {
	case mine.IsOwn(source.Buffer):
		// Its name may be the mesh's by chance.
	case wanted.Buffer != mesh:
		purpose.MeshBuffer = mesh.Label
	case source.Enabled && source.Buffer.Name() == mesh.Label && string(source.Data) != string(wanted.Data):
		return diagnose.NewFinding("overwritten", "found", mesh.Label)
	}
	if finding := diagnose.Location(source, purpose); finding != nil {
		// The goal knows which buffer should have been bound.
		if finding.Code == "meshBound" {
			finding.Args["wanted"] = wanted.Buffer.Label
		}
		return finding
	}
	switch {
	case source.Divisor != wanted.Divisor:
		return diagnose.NewFinding("divisor", "found", source.Divisor, "wanted", wanted.Divisor)
	case !isLaidAlike:
	case source.Step() != wanted.Step():
		return diagnose.NewFinding("stride", "found", source.Step(), "wanted", wanted.Step())
	case source.Offset != wanted.Offset:
		return diagnose.NewFinding("offset", "found", source.Offset, "wanted", wanted.Offset)
	}
	return nil
}

// explainValues looks at what an input that is rightly set up reads.
func explainValues(mine *machine.Machine, draw, wanted *machine.Draw, input *glstate.Variable, goal glstate.Variable) *diagnose.Finding {
	read := func(sources []glstate.Source, instance int) (values [16]int64) {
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
		before[column].Data = mine.DataAtBegin(before[column].Buffer)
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
		if sources[0].Divisor == 0 && mine.IsOwn(sources[0].Buffer) {
			code = "otherMesh"
		} else if found == transposed {
			code = "transposed"
		} else if len(before[0].Data) > 0 && found == read(before, instance) {
			code = "stale"
		}
		return diagnose.NewFinding(code, "input", input.Name, "index", instance, "buffer", sources[0].Buffer.Label)
	}
	return nil
}
