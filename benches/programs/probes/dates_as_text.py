import os
from datetime import date, datetime, timedelta
def main(n):
    total = 0
    for i in range(1, n + 1):
        day = date.fromisoformat(str(date(2000, 1, 1) + timedelta(days=i % 9000)))
        moment = datetime(day.year, day.month, day.day) + timedelta(minutes=i)
        stamp = datetime.strptime(moment.strftime("%d/%m/%Y %H:%M"), "%d/%m/%Y %H:%M")
        total += day.isoweekday() + stamp.hour
    print(total)

main(15_000 // int(os.environ.get("SHRINK", "1")))
