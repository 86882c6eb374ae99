package run

// StepTexts lists the text of each of the job's steps, those in branches too.
func (j *Job) StepTexts() []string {
	var texts []string
	for each := range j.everyStep() {
		texts = append(texts, each.Text)
	}
	return texts
}
