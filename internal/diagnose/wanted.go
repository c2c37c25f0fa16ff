package diagnose

import (
	"cmp"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// wantedFor says how an input's locations should be set up, given what is wrong with them.
func (s *subject) wantedFor(input *glstate.Variable, finding *Finding) map[int]glstate.Pointer {
	columns, wanted := s.columns(input), map[int]glstate.Pointer{}
	right, _ := finding.Args["wanted"].(int)
	var laid []glstate.Source
	if s.needsNewPointers(input, finding.Code) {
		laid = s.bestLayout(input, s.bufferFor(input))
		finding.Args["buffer"] = laid[0].Buffer.Label
	}
	for index := range columns {
		pointer := columns[index].Pointer
		switch code := finding.Code; {
		case laid != nil:
			pointer = laid[index].Pointer
		case code == "meshBound":
			pointer.Buffer = s.bufferFor(input)
			finding.Args["buffer"] = pointer.Buffer.Label
		case code == "type" || code == "integerPointer" && holdsFloatsAsIntegers(&columns[index]):
			pointer.Type, pointer.Normalized = webgl.FLOAT, false
		case (code == "notIntegerPointer" || code == "holdsIntegers") && pointer.Type == webgl.FLOAT:
			pointer.Type = map[bool]webgl.Enum{true: webgl.UNSIGNED_INT, false: webgl.INT}[input.Type[0] == 'u']
		case code == "holdsBytes":
			pointer.Type, pointer.Normalized, pointer.Stride = webgl.UNSIGNED_BYTE, true, 0
		case code == "size":
			pointer.Size, pointer.Stride = right, right*glstate.BytesOf(pointer.Type)
		case code == "wideSize":
			pointer.Size, pointer.Stride = right, finding.Args["stride"].(int)
		case code == "stride":
			pointer.Stride, pointer.Stays = right, false
		case code == "offset":
			pointer.Offset = right
		}
		pointer.Enabled, pointer.Integer = true, input.IsInteger()
		if pointer.Integer && pointer.Type == webgl.FLOAT {
			pointer.Type = webgl.INT
		}
		if laid == nil && finding.Code != "meshBound" {
			pointer.Divisor = s.divisorFor(input, index, pointer)
		}
		wanted[input.Location+index] = pointer
	}
	return wanted
}

// needsNewPointers reports whether too little of what the program said can be kept.
func (s *subject) needsNewPointers(input *glstate.Variable, code string) bool {
	columns := s.columns(input)
	for index := range columns {
		if column := &columns[index]; column.Buffer == nil || input.Columns > 1 && column.Buffer != columns[0].Buffer && code != "perVertex" {
			return true
		}
	}
	if input.Columns > 1 {
		return code == "meshBound" || code == "size" || code == "stride" || code == "offset"
	}
	// The pointer may be left over from the mesh's own set-up.
	return code == "meshBound" && areInterleaved(&columns[0], s.mesh) && columns[0].Offset != s.mesh.Offset
}

// divisorFor judges the rate of a column as it will be once its pointer is mended.
func (s *subject) divisorFor(input *glstate.Variable, column int, mended glstate.Pointer) int {
	source := &s.columns(input)[column]
	before := source.Pointer
	source.Pointer = mended
	isPerInstance := s.isPerInstance(input, source)
	source.Pointer = before
	if !isPerInstance {
		return 0
	}
	divisor := 1
	for _, each := range s.columns(input) {
		divisor = max(divisor, each.Divisor)
	}
	return divisor
}

// bufferFor is the buffer that most of an input's columns read, the mesh's aside. Failing that, it is one
// that no draw reads, or a name for the reader to replace.
func (s *subject) bufferFor(input *glstate.Variable) (best *glstate.Buffer) {
	columns, votes := s.columns(input), map[*glstate.Buffer]int{}
	for index := range columns {
		if buffer := columns[index].Buffer; buffer != nil && !s.readsMesh(input, &columns[index]) {
			if votes[buffer]++; votes[buffer] > votes[best] {
				best = buffer
			}
		}
	}
	bytes := s.Instances * input.Bytes()
	return cmp.Or(best, s.spareFor(bytes, true), s.spareFor(bytes, false), &glstate.Buffer{Label: "instanceVBO", Size: bytes})
}

func (e *examiner) findSpares() {
	e.isRead = map[string]bool{}
	for _, draw := range e.frame.Draws {
		e.isRead[draw.Indices.Name()] = true
		for _, attribute := range draw.Attributes {
			e.isRead[attribute.Buffer.Name()] = true
		}
	}
	for _, buffer := range e.frame.Filled {
		if !e.isRead[buffer.Label] && len(e.spares) < mostFound {
			e.spares = append(e.spares, buffer)
		}
	}
}

// spareFor is a buffer that no draw reads, with exactly so many bytes or else at least so many.
func (e *examiner) spareFor(bytes int, exactly bool) *glstate.Buffer {
	for _, buffer := range e.spares {
		if buffer.Size == bytes || !exactly && buffer.Size > bytes {
			return buffer
		}
	}
	return nil
}
