# For someone who taps or writes faster than anyone plays.

refusal-too-fast = Too fast! That tap did nothing. Wait a moment.
refusal-too-many = Too fast, { $name }! I skipped some of what you sent. Wait a moment, then send it again.
