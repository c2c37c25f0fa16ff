package obj

const pageLength = 1 << 12

// list is a sequence that grows a page at a time. Growing a slice leaves its
// old copies behind, and WebAssembly memory never shrinks.
type list[T any] struct {
	pages  []*[pageLength]T
	length int
}

func (l *list[T]) add(value T) {
	if l.length%pageLength == 0 {
		l.pages = append(l.pages, new([pageLength]T))
	}
	*l.at(l.length) = value
	l.length++
}

func (l *list[T]) at(index int) *T {
	return &l.pages[uint(index)/pageLength][uint(index)%pageLength]
}
