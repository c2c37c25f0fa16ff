package diagnose

import "instancinglab/internal/glstate"

// checkDivisor finds data that advances at the wrong rate.
func checkDivisor(source *glstate.Source, purpose Purpose) *Finding {
	switch {
	case source.Divisor == 0 && purpose.PerInstance:
		return NewFinding("perVertex")
	case source.Divisor > 0 && !purpose.PerInstance:
		return NewFinding("perInstance", "found", source.Divisor)
	}
	return nil
}
