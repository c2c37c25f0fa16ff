package diagnose

import "instancinglab/internal/glstate"

// Collision finds an input that takes a location which an earlier input has. A matrix takes one for each column.
func Collision(earlier glstate.Inputs, input glstate.Variable) *Finding {
	for column := range input.Columns {
		if other := earlier.At(input.Location + column); other != nil {
			wider, narrower := input, *other
			if other.Columns > input.Columns {
				wider, narrower = narrower, wider
			}
			return NewFinding("collision", "input", wider.Name, "other", narrower.Name, "first", wider.Location, "last", wider.Location+wider.Columns-1)
		}
	}
	return nil
}

// Misplaced finds a matrix whose pointers were set at other locations than the shader's, on top of another input's.
func Misplaced(draw *glstate.Draw) *Finding {
	for _, input := range draw.Inputs {
		for first := 0; input.Columns > 1 && first+input.Columns <= glstate.Locations; first++ {
			var covered *glstate.Variable
			fits := first != input.Location
			for column := range input.Columns {
				source, leading := &draw.Sources[first+column], &draw.Sources[first]
				fits = fits && source.Buffer != nil && source.Buffer == leading.Buffer && source.Size == input.Size &&
					source.Offset == leading.Offset+column*source.Bytes()
				if other := draw.Inputs.At(first + column); other != nil && other.Name != input.Name {
					covered = other
				}
			}
			if fits && covered != nil {
				return NewFinding("misplaced", "input", input.Name, "other", covered.Name, "first", first, "last", first+input.Columns-1, "wanted", input.Location)
			}
		}
	}
	return nil
}
