package lab

// Memory holds the one value that an experiment keeps from build to build. It outlasts
// a lost context and a visit to another experiment, so it holds no GL object.
type Memory struct{ value any }

// Recall gives an experiment's value, which starts as the zero value of its type.
// With a nil Memory, nothing is kept.
func Recall[T any](memory *Memory) *T {
	if memory == nil {
		return new(T)
	}
	if memory.value == nil {
		memory.value = new(T)
	}
	return memory.value.(*T)
}
