package diagnose

import (
	"math"
	"strings"

	"instancinglab/internal/diagnose/glsl"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// sampled is how many elements are enough to tell what kind of data a buffer has.
const sampled = 32

// shape says where a mat4, or a mat3 for two dimensions, has the 0, 0, 0, 1 of a matrix that only moves, turns and scales.
type shape int

const (
	otherShape shape = iota
	// eitherShape is that of matrices that do not move anything.
	eitherShape
	inColumns
	inRows
)

// shapeOf looks at the first matrices that some columns read.
func (s *subject) shapeOf(columns []glstate.Source) shape {
	elements := min(s.needed(&columns[0]), sampled)
	for index := range columns {
		elements = min(elements, columns[index].Elements())
	}
	byColumns, byRows, seen := true, true, 0
	for element := range elements {
		var matrix [4][4]float32
		last := len(columns) - 1
		var ending, lastRow [4]float32
		for index := range columns {
			values := valuesAt(&columns[index], element)
			copy(matrix[index][:], values[:len(columns)])
			lastRow[index] = values[last]
		}
		ending[last] = 1
		// Zero matrices are another fault.
		if matrix != [4][4]float32{} {
			seen++
			byColumns = byColumns && lastRow == ending
			byRows = byRows && matrix[last] == ending
		}
	}
	switch {
	case seen == 0 || !byColumns && !byRows:
		return otherShape
	case byColumns && byRows:
		return eitherShape
	case byRows:
		return inRows
	}
	return inColumns
}

// valuesAt is an element that the buffer has.
func valuesAt(source *glstate.Source, element int) [4]float32 {
	values := [4]float32{3: 1}
	start, end := source.Range(element)
	for index := range source.Size {
		values[index] = float32(source.Component(source.Data[start:end], index))
	}
	return values
}

func floatAt(data []byte, index int) float32 {
	return math.Float32frombits(glstate.Unsigned(data[4*index:][:4]))
}

func isFinite(value float32) bool { return value-value == 0 }

// checkValues looks at the data of inputs that are rightly set up.
func (s *subject) checkValues() {
	byName := map[string]*glstate.Variable{}
	for index := range s.Program.Inputs {
		byName[s.Program.Inputs[index].Name] = &s.Program.Inputs[index]
	}
	for index := range s.Program.Inputs {
		input := &s.Program.Inputs[index]
		columns, name := s.columns(input), input.Name
		if parts := s.shader.Assembled[name]; parts != nil && input.Type == "vec4" {
			var assembled []glstate.Source
			for _, part := range parts {
				if each := byName[part]; each != nil && each.Type == "vec4" && readsArray(&s.columns(each)[0]) {
					assembled = append(assembled, s.columns(each)[0])
				}
			}
			if len(assembled) == 4 {
				columns, name = assembled, "mat4("+strings.Join(parts, ", ")+")"
			}
		}
		if readsArray(&columns[0]) && columns[0].Divisor > 0 {
			s.checkInstanceData(input, name, columns)
			if len(columns) == input.Size && input.Size > 2 && columns[0].Size == input.Size {
				s.checkTransposed(input, name, columns)
			}
		}
	}
}

func (s *subject) checkInstanceData(input *glstate.Variable, name string, columns []glstate.Source) {
	first := &columns[0]
	elements := s.needed(first)
	for index := range columns {
		elements = min(elements, columns[index].Elements())
	}
	if !s.spend(elements * len(columns) * first.Size) {
		s.Outcomes[s.Draw].Partly = "tooMuch"
		return
	}
	var zero, notFinite, odd tally
	for element := first.BaseInstance; element < elements; element++ {
		isZero, isSound, isOdd := true, true, false
		for index := range columns {
			values := valuesAt(&columns[index], element)
			for _, value := range values[:min(input.Size, columns[index].Size)] {
				isZero, isSound = isZero && value == 0, isSound && isFinite(value)
				size := max(value, -value)
				isOdd = isOdd || size > 1e15 || size > 0 && size < 1e-38
			}
		}
		instance := (element - first.BaseInstance) * first.Divisor
		zero.count(isZero && len(columns) > 1, instance)
		notFinite.count(!isSound, instance)
		odd.count(isOdd, instance)
	}
	if odd.found > 0 && s.shader.Places(input.Name) {
		s.doubt(about(input, "oddValuesMaybe", "instance", odd.first), s.frame.FilledAt[first.Buffer.Label])
	}
	for _, each := range []struct {
		code string
		tally
	}{{"zeroMatrices", zero}, {"notFinite", notFinite}} {
		if each.found > 0 {
			// A shader may take such values as a sign, or never use them.
			place := s.Place(&s.Repeats[0], each.first)
			isSure := place.isDegenerate() || place == NotTraced && s.shader.Places(input.Name)
			finding := about(input, each.code, "type", map[bool]string{true: input.Type, false: "mat4"}[input.Columns > 1], "found", each.found, "of", elements-first.BaseInstance, "instance", each.first)
			finding.Args["input"] = name
			s.faultIf(isSure, finding, s.frame.FilledAt[first.Buffer.Label])
		}
	}
}

type tally struct{ found, first int }

func (t *tally) count(holds bool, which int) {
	if holds {
		if t.found++; t.found == 1 {
			t.first = which
		}
	}
}

// checkTransposed compares how the matrices lie with how the shader multiplies by them.
func (s *subject) checkTransposed(input *glstate.Variable, name string, columns []glstate.Source) {
	lie := s.shapeOf(columns)
	if lie != inRows && lie != inColumns {
		return
	}
	side, start, end := s.shader.SideOf(input.Name)
	finding := about(input, "sentByRows", "start", start, "end", end)
	finding.Args["input"] = name
	switch at := s.frame.FilledAt[columns[0].Buffer.Label]; {
	case lie == inRows && side != glsl.ByRows && s.shader.Places(input.Name):
		s.faultIf(side == glsl.ByColumns, finding, at)
	case lie == inColumns && side == glsl.ByRows:
		finding.Code = "readByRows"
		s.fault(finding, "")
	}
}

// wordsAre tells whether the first words that a location reads, zeros aside, are all of a kind.
func wordsAre(source *glstate.Source, ofKind func(exponent uint32) bool) bool {
	if glstate.BytesOf(source.Type) != 4 {
		return false
	}
	found := false
	for element := range min(source.Elements(), sampled) {
		start, _ := source.Range(element)
		for index := range source.Size {
			if word := glstate.Unsigned(source.Data[start+4*index:][:4]); word<<1 != 0 {
				if found = true; !ofKind(word >> 23 & 0xFF) {
					return false
				}
			}
		}
	}
	return found
}

// isEveryday holds for the exponents of floats from about 1e-11 to 1e7.
func isEveryday(exponent uint32) bool { return exponent > 90 && exponent < 150 }

// holdsFloatsAsIntegers reports whether integers in the hundreds of millions are really everyday floats.
func holdsFloatsAsIntegers(source *glstate.Source) bool {
	return source.Type != webgl.FLOAT && !source.Normalized && wordsAre(source, isEveryday)
}

// checkContents finds integers or bytes that are read as floats.
func (s *subject) checkContents(input *glstate.Variable) *Finding {
	source := &s.columns(input)[0]
	isMeant := s.shader.Mentions("floatBitsToInt")+s.shader.Mentions("floatBitsToUint") > 0
	if input.Columns == 1 && source.Type == webgl.FLOAT && !isMeant && wordsAre(source, func(exponent uint32) bool { return exponent == 0 }) {
		return about(input, "holdsIntegers")
	}
	// A size given in floats, not in bytes, leaves a buffer just as long. But then it holds everyday floats.
	if input.Columns == 1 && source.Type == webgl.FLOAT && len(source.Data) == s.needed(source)*source.Size && source.Elements() > 0 &&
		!isZero(source.Data, 4, 4) && !wordsAre(source, isEveryday) {
		return about(input, "holdsBytes")
	}
	return nil
}
