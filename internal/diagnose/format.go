package diagnose

import (
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// checkFormat finds a pointer that does not describe the data that is there, or does not suit the shader's input.
func checkFormat(source *glstate.Source, purpose Purpose) *Finding {
	switch {
	case purpose.Integer && !source.Integer:
		return NewFinding("notIntegerPointer")
	case !purpose.Integer && source.Integer:
		return NewFinding("integerPointer")
	case purpose.Floats && source.Type != webgl.FLOAT:
		return NewFinding("type", "found", source.Type.String())
	case source.Size < purpose.Components:
		return NewFinding("size", "found", source.Size, "wanted", purpose.Components)
	case purpose.Packed && source.Size > purpose.Components:
		return NewFinding("wideSize", "found", source.Size, "wanted", purpose.Components)
	}
	return nil
}
