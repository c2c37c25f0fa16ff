package model

const pageLength = 1 << 12

// List is a sequence that grows a page at a time. Growing a slice leaves its
// old copies behind, and WebAssembly memory never shrinks.
type List[T any] struct {
	pages  []*[pageLength]T
	Length int
}

// Add appends a value.
func (l *List[T]) Add(value T) {
	if l.Length%pageLength == 0 {
		l.grow()
	}
	*l.At(l.Length) = value
	l.Length++
}

func (l *List[T]) grow() { l.pages = append(l.pages, new([pageLength]T)) }

// At points to a value, counted from 0.
func (l *List[T]) At(index int) *T {
	return &l.pages[uint(index)/pageLength][uint(index)%pageLength]
}
