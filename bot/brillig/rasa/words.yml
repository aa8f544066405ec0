# For the `time` entity, in English. Dates and 24-hour times are read in any language.
hour_cues: [at, around, by, until]
before_noon: [am, a.m., in the morning]
after_noon: [pm, p.m., in the afternoon, in the evening, tonight]
on_the_hour: ["o'clock", oclock]
named_hours: {noon: 12, midday: 12, midnight: 0}
steps: {this: 0, current: 0, last: -1, past: -1, previous: -1, next: 1, coming: 1}
periods: [week, month, year]
month_cues: [in, for, during]
