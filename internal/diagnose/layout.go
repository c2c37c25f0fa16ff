package diagnose

import (
	"slices"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// checkSharedLocations finds two inputs at one location, which OpenGL may link without a word.
func (s *subject) checkSharedLocations() (found bool) {
	inputs, free := s.Program.Inputs, 0
	for _, input := range inputs {
		free = max(free, input.Location+input.Columns)
	}
	for index := range inputs {
		for _, other := range inputs[index+1:] {
			if input := &inputs[index]; other.Location < input.Location+input.Columns && !found {
				s.fault(about(input, "sharedLocation", "other", other.Name, "type", other.Type, "found", other.Location, "wanted", free), "")
				found = true
			}
		}
	}
	return found
}

// checkOneBuffer finds a column that reads another buffer than its fellows. Each may have a buffer of its own.
func (s *subject) checkOneBuffer(input *glstate.Variable) *Finding {
	columns, usual, sharing := s.columns(input), s.bufferFor(input), 0
	for _, column := range columns {
		if column.Buffer == usual {
			sharing++
		}
	}
	return Input(input, func(column int) *Finding {
		if buffer := columns[column].Buffer; buffer != usual && 2*sharing > len(columns) {
			return NewFinding("otherBuffer", "found", buffer.Label)
		}
		return nil
	})
}

// field is the part of a record that one location gives to the shader.
type field struct {
	*glstate.Source
	bytes int
}

// recordOf has every location that steps through a buffer together with one, that one included.
func (s *subject) recordOf(source *glstate.Source) (record []field) {
	for location := range s.state.Sources {
		if other := &s.state.Sources[location]; readsArray(other) && other.Buffer == source.Buffer && other.Divisor == source.Divisor {
			size := other.Size
			if input := s.Program.Inputs.At(location); input != nil && glstate.BytesOf(other.Type) == 4 {
				size = min(size, input.Size)
			}
			record = append(record, field{other, size * glstate.BytesOf(other.Type)})
		}
	}
	return record
}

// checkLayout finds a size, a stride or an offset that cannot be meant.
func (s *subject) checkLayout(input *glstate.Variable) *Finding {
	if input.Columns > 1 {
		return s.checkMatrixLayout(input)
	}
	source := &s.columns(input)[0]
	record, needed := s.recordOf(source), s.needed(source)
	var own field
	packed, reach, longestStep, isAliased := 0, 0, 0, false
	for index, each := range record {
		if each.Source == source {
			own = each
		}
		packed, reach = packed+each.bytes, max(reach, each.Offset+each.bytes)
		if distance(each.Offset, source.Offset) < min(each.Step(), source.Step()*(needed-1)) {
			longestStep = max(longestStep, each.Step())
		}
		for _, other := range record[:index] {
			isAliased = isAliased || other.Offset == each.Offset
		}
	}
	stride := func(wanted int) *Finding { return about(input, "stride", "found", source.Step(), "wanted", wanted) }
	// The buffer is exactly as long as tightly packed records would make it.
	isPacked := len(source.Data) == needed*packed && reach <= packed && !isAliased
	switch {
	case needed < 2:
		return nil
	case isPacked && source.Step() != packed && source.Bytes() > own.bytes:
		return about(input, "wideSize", "found", source.Size, "wanted", input.Size, "stride", packed)
	case isPacked && source.Step() != packed:
		return stride(packed)
	case source.Step() < longestStep:
		return stride(longestStep)
	case len(source.Data) == needed*source.Step() && source.Offset < source.Step() && source.Offset+own.bytes > source.Step() && gapIn(record, own)+own.bytes <= source.Step():
		// The records fill the buffer, and this field runs past the end of its record.
		return about(input, "offset", "found", source.Offset, "wanted", gapIn(record, own))
	case source.Step() < own.bytes && (!source.Stays || len(source.Data) >= source.Offset+2*own.bytes):
		return stride(packed)
	}
	for _, other := range record {
		if other.Source == source {
			continue
		}
		// Two inputs may read the very same bytes, but then the record has no room kept for each.
		isLater := other.Offset < source.Offset || other.Offset == source.Offset && packed == source.Step() && other.Source == firstAt(record, source.Offset)
		if isLater && areInterleaved(source, other.Source) && source.Offset < other.Offset+other.bytes {
			return about(input, "offset", "found", source.Offset, "wanted", gapIn(record, own))
		}
	}
	return nil
}

func firstAt(record []field, offset int) *glstate.Source {
	for _, each := range record {
		if each.Offset == offset {
			return each.Source
		}
	}
	return nil
}

// gapIn is where a field would start if it followed those that start before it.
func gapIn(record []field, own field) int {
	sorted := slices.Clone(record)
	slices.SortStableFunc(sorted, func(a, b field) int { return a.Offset - b.Offset })
	offset := sorted[0].Offset
	for _, each := range sorted[:slices.Index(sorted, own)] {
		offset += each.bytes
	}
	return offset
}

// isInOnePiece reports whether a matrix's columns follow one another in one buffer.
func (s *subject) isInOnePiece(input *glstate.Variable) bool {
	columns := s.columns(input)
	for index, column := range columns {
		if column.Buffer != columns[0].Buffer || column.Step() != columns[0].Step() || column.Offset != columns[0].Offset+index*column.Bytes() {
			return false
		}
	}
	return true
}

// collide reports whether two columns ever read the same bytes.
func (s *subject) collide(a, b *glstate.Source) bool {
	gap, step := distance(a.Offset, b.Offset), a.Step()
	switch {
	case a.Buffer != b.Buffer:
		return false
	case gap < a.Bytes():
		return true
	case s.needed(a) < 2:
		return false
	case step < a.Bytes() || step != b.Step():
		return gap < max(step, b.Step(), a.Bytes())*s.needed(a)
	}
	return gap < step*(s.needed(a)-1)+a.Bytes() && (gap%step < a.Bytes() || step-gap%step < a.Bytes())
}

func (s *subject) checkMatrixLayout(input *glstate.Variable) *Finding {
	columns, collides := s.columns(input), false
	for index := range columns {
		if columns[index].Type != webgl.FLOAT {
			return nil
		}
		for other := range index {
			collides = collides || s.collide(&columns[index], &columns[other])
		}
	}
	best := s.bestLayout(input, columns[0].Buffer)
	last := len(columns) - 1
	makesSense := func(columns []glstate.Source) bool {
		return input.Type != "mat4" || s.shapeOf(columns) != otherShape
	}
	isBetter := makesSense(best) && !s.isShort(&best[last]) && (!makesSense(columns) || s.isShort(&columns[last]))
	if !collides && (!isBetter || columns[0].Buffer != columns[last].Buffer) {
		return nil
	}
	return Input(input, func(column int) *Finding {
		switch found, wanted := &columns[column], &best[column]; {
		case found.Step() != wanted.Step():
			return NewFinding("stride", "found", found.Step(), "wanted", wanted.Step())
		case found.Offset != wanted.Offset:
			return NewFinding("offset", "found", found.Offset, "wanted", wanted.Offset)
		}
		return nil
	})
}

// bestLayout lays an input's columns one after another in a buffer, as near to what the program said as makes sense.
func (s *subject) bestLayout(input *glstate.Variable, buffer *glstate.Buffer) (best []glstate.Source) {
	columns, columnBytes := s.columns(input), 4*input.Size
	given, start := columns[0], columns[0].Offset
	for index := len(columns) - 1; index >= 0; index-- {
		if columns[index].Buffer == buffer {
			given, start = columns[index], columns[index].Offset-index*columnBytes
		}
	}
	for _, column := range columns {
		given.Divisor = max(given.Divisor, column.Divisor)
	}
	if given.Divisor == 0 && s.Instances > 1 {
		given.Divisor = 1
	}
	needed, bestScore := max(s.needed(&given), 1), -1
	steps := []int{given.Step(), input.Bytes()}
	if buffer.Size%(4*needed) == 0 {
		steps = []int{given.Step(), buffer.Size / needed, input.Bytes()}
	}
	for _, step := range steps {
		for _, offset := range []int{start, 0} {
			if step < input.Bytes() || offset < 0 {
				continue
			}
			laid := make([]glstate.Source, len(columns))
			for index := range laid {
				format := glstate.Format{Size: input.Size, Type: webgl.FLOAT, Stride: step, Offset: offset + index*columnBytes}
				laid[index] = glstate.Source{Data: buffer.Data, Pointer: glstate.Pointer{
					Enabled: true, Buffer: buffer, Format: format, Divisor: given.Divisor, BaseInstance: given.BaseInstance,
				}}
			}
			score := 0
			if laid[len(laid)-1].ElementsIn(buffer.Size) >= needed {
				score++
			}
			if input.Type == "mat4" && s.shapeOf(laid) != otherShape {
				score += 2
			}
			if score > bestScore {
				best, bestScore = laid, score
			}
		}
	}
	return best
}
